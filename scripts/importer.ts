// The list reader as scripts and benchmarks load it, since only Vite can run its globs.
import { join } from 'node:path'
import { runnerImport } from 'vite'
import type { Result } from '#contract/result'
import type { WordListFile, WordListPreview } from '#contract/word-lists'
import { knownWords } from './dictionaries/known-words'
import { ROOT } from './dictionaries/recipe'

const { module } = await runnerImport<typeof import('../src/main/importer/preview')>(
  join(ROOT, 'src/main/importer/preview.ts'),
  { root: ROOT, plugins: [knownWords()] },
)

export function previewWordList(file: WordListFile): Promise<Result<WordListPreview>> {
  return module.previewWordList(file, 'en-US', 'en')
}
