import type { ListWord } from '#contract/word-lists'
import { alphabetOf } from '../engine/words/alphabet/alphabets'
import { LANGUAGES } from '../engine/words/alphabet/languages'
import { toCsv } from './csv'

/** CSV that a spreadsheet shows as text and that imports back the same. The name is the file's. */
export function exportWordList(list: {
  name: string
  language: string
  words: ListWord[]
}): string {
  const rows = list.words.map(({ word, clue = '' }) => [word, clue])
  return toCsv([[wordHeading(alphabetOf(list.language).name), 'Clue'], ...rows])
}

/** The language of an exported list, if this is the header of one. */
export function exportedLanguage([heading]: readonly string[]): string | undefined {
  return LANGUAGES.find(({ name }) => wordHeading(name) === heading?.trim())?.code
}

/** Whether a file is an exported list just as it was written, so that nothing needs guessing. */
export function isExport(text: string): boolean {
  return exportedLanguage(text.split(',', 1)) !== undefined
}

function wordHeading(languageName: string): string {
  return `Word in ${languageName}`
}
