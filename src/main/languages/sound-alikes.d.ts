/** Made by scripts/dictionaries/sound-alikes.ts. */
declare module 'virtual:sound-alikes' {
  const othersByWord: ReadonlyMap<string, string[]>
  export default othersByWord
}
