// The list reader as scripts and benchmarks load it, since only Vite can run its globs.
import { createServer } from 'vite'
import type { Result } from '#contract/result'
import type { WordListFile, WordListPreview } from '#contract/word-lists'
import { knownWords } from './dictionaries/known-words'
import { ROOT } from './dictionaries/recipe'

const vite = await createServer({
  root: ROOT,
  configFile: false,
  plugins: [knownWords()],
  server: { middlewareMode: true, ws: false, watch: null },
  optimizeDeps: { noDiscovery: true },
})
const module = (await vite.ssrLoadModule(
  '/src/main/importer/preview.ts',
)) as typeof import('../src/main/importer/preview')

export function previewWordList(file: WordListFile): Promise<Result<WordListPreview>> {
  return module.previewWordList(file, 'en-US', 'en')
}
