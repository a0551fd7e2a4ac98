// The words as scripts and benchmarks read them, since only Vite can run the app's glob.
import { readFileSync } from 'node:fs'
import type {
  FiveLetterWords,
  FiveStrategy,
} from '../../../src/main/engine/words/five-letter-words'
import {
  fiveLettersOfPrepared,
  type PreparedFiveLetters,
} from '../../../src/main/languages/dictionary/five-letters-prepared'
import { preparedJson } from '../cache'
import { languageFile } from '../recipe'

export async function fiveLettersFromDisk(language: string): Promise<FiveLetterWords> {
  const prepared = JSON.parse(await preparedJson(language, 'five-letters')) as PreparedFiveLetters
  const read = (name: string): string =>
    readFileSync(languageFile(language, `five-letters/${name}`), 'utf8')
  const strategy = JSON.parse(read('strategy.json')) as FiveStrategy
  return fiveLettersOfPrepared(language, prepared, read('dailies.txt'), strategy)
}
