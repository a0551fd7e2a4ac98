// Stands in for packages that are imported but never called: see electron.vite.config.ts.
export const Ajv2020 = undefined
export default {}
