// The words as scripts and benchmarks read them, since only Vite can run the app's glob.
import { readFileSync } from 'node:fs'
import type { FiveLetterWords } from '../../../src/main/engine/words/five-letter-words'
import {
  fiveLettersOfPrepared,
  type PreparedFiveLetters,
} from '../../../src/main/languages/dictionary/five-letters-prepared'
import { preparedJson } from '../cache'
import { languageFile } from '../recipe'

export async function fiveLettersFromDisk(language: string): Promise<FiveLetterWords> {
  const prepared = JSON.parse(await preparedJson(language, 'five-letters')) as PreparedFiveLetters
  const dailies = readFileSync(languageFile(language, 'five-letters/dailies.txt'), 'utf8')
  return fiveLettersOfPrepared(language, prepared, dailies)
}
