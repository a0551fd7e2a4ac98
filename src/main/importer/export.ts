import type { ListWord } from '#contract/word-lists'
import { alphabetOf } from '../engine/words/alphabet/alphabets'
import { LANGUAGES } from '../engine/words/alphabet/languages'
import { toCsv } from './csv'

/** CSV that a spreadsheet shows as text and that imports back the same. The name is the file's. */
export function exportWordList(
  list: { language: string; words: ListWord[] },
  region: string,
): string {
  const rows = list.words.map(({ word, clue = '' }) => [word, clue])
  return toCsv([[wordHeading(alphabetOf(list.language).name), 'Clue'], ...rows], region)
}

/** The language of an exported list, if this is the header of one. */
export function exportedLanguage([heading]: readonly string[]): string | undefined {
  return LANGUAGES.find(({ name }) => wordHeading(name) === heading?.trim())?.code
}

/** What parts the cells of an exported list, in which nothing needs guessing. Undefined for any other. */
export function exportedDelimiter(text: string): string | undefined {
  return [',', ';'].find((delimiter) => exportedLanguage(text.slice(0, 100).split(delimiter, 1)))
}

function wordHeading(languageName: string): string {
  return `Word in ${languageName}`
}
