/** Made by scripts/pictures/plugin.ts. */
declare module 'virtual:pictures' {
  const svgByName: ReadonlyMap<string, string>
  export default svgByName
}
