/** Made by scripts/pictures/plugin.ts. */
declare module 'virtual:pictures' {
  export default function svgOf(name: string): Promise<string | undefined>
}
