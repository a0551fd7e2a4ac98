import { resolveConfig } from 'electron-vite'
import { build, type Plugin } from 'vite'

/** The innermost package in a path, as in `node_modules/conf/node_modules/@scope/name`. */
const PACKAGE_FOLDER = /node_modules\/(?:.*\/node_modules\/)?(?:@[^/]+\/)?[^/]+/

/** Builds the app in memory, and returns the folder of each package that leaves code or a file in it. */
export async function findBundledPackages(): Promise<string[]> {
  const sources: string[] = []
  const recorder: Plugin = {
    name: 'record-sources',
    generateBundle(_options, bundle) {
      for (const file of Object.values(bundle)) {
        sources.push(...(file.type === 'chunk' ? file.moduleIds : file.originalFileNames))
      }
    },
  }
  const inline = { plugins: [recorder], build: { write: false }, logLevel: 'error' as const }
  const { config } = await resolveConfig(inline, 'build', 'production')
  for (const part of [config?.main, config?.preload, config?.renderer]) {
    if (!part) throw new Error('The build lacks its main, preload or renderer part.')
    await build(part)
  }
  return sources.flatMap((path) => path.replaceAll('\\', '/').match(PACKAGE_FOLDER) ?? [])
}
