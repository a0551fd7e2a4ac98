import type { Result } from '#contract/result'
import type { ListWord, WordListFile, WordListPreview } from '#contract/word-lists'
import type { Mind } from '../engine/mode'

/** The work that is too slow for the main thread. */
export interface Thinking extends Mind {
  /** Loads the dictionary, so that the first move or review does not wait for it. */
  wake(): Promise<void>
  previewWordList(file: WordListFile): Promise<Result<WordListPreview>>
  tidyWords(words: ListWord[], language: string): Promise<Result<ListWord[]>>
}

// Each half loads on first use: a list preview needs no dictionary, and a round needs no parser.
const solver = (): Promise<typeof import('./solver')> => import('./solver')

export const thinking: Thinking = {
  wake: async () => (await solver()).wake(),
  chooseLetter: async (...args) => (await solver()).mind.chooseLetter(...args),
  hintLetter: async (...args) => (await solver()).mind.hintLetter(...args),
  dodge: async (...args) => (await solver()).mind.dodge(...args),
  reviewWord: async (...args) => (await solver()).mind.reviewWord(...args),
  regradeWord: async (...args) => (await solver()).mind.regradeWord(...args),
  previewWordList: async (file) => (await import('./import/preview')).previewWordList(file),
  tidyWords: async (...args) => (await import('./import/tidy')).tidyWords(...args),
}
