/** Made by scripts/pictures/names.ts. */
declare module 'virtual:picture-names' {
  const loaders: Record<string, () => Promise<{ default: import('./search').NamedPicture[] }>>
  export default loaders
}
