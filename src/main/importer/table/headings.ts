import { LANGUAGES, suitsLetters } from '../../engine/words/alphabet/languages'
import { isProperName } from '../../engine/words/alphabet/list-spellings'
import { isLatin } from '../../engine/words/alphabet/scripts'
import { isKnownWord } from '../../languages/dictionary/known-words'
import { asTerm, termsFor } from '../../languages/headings'
import { areRealWords, differInScript, languageScores } from '../dictionaries'
import {
  cellsIn,
  countWords,
  filledCells,
  isCapitalised,
  MOST_COLUMNS,
  share,
  type Row,
} from './rows'

/** A `remark` is the clue only where nothing better is. */
export type Role = 'word' | 'clue' | 'remark' | 'language' | 'other'

const TERMS = new Map(
  (['noClue', 'remark', 'clue', 'wordIfPaired', 'word'] as const).flatMap((term) =>
    termsFor(term).map((each) => [lettersOnly(each), term] as const),
  ),
)
const ROLES = {
  noClue: 'other',
  remark: 'remark',
  clue: 'clue',
  wordIfPaired: 'word',
  word: 'word',
} as const

let languagesByName: Map<string, string> | undefined

export function roleOf(heading: string): Role | undefined {
  const term = termOf(heading)
  if (term) return ROLES[term]
  if (/^\s*[#№]\s*$/.test(heading)) return 'other'
  const { language, rest } = takeLanguage(heading)
  return language ? (roleOf(rest) ?? 'language') : undefined
}

/** "Clue (optional):" is the same heading as "clues". */
function termOf(heading: string): keyof typeof ROLES | undefined {
  const name = lettersOnly(heading.split(/[(/]/, 1).join(''))
  return TERMS.get(name) ?? (name.length > 3 ? TERMS.get(name.replace(/s$/, '')) : undefined)
}

/** The language in a heading such as "French", "French word" or "Wort auf Deutsch". */
export function languageIn(heading: string): string | undefined {
  return takeLanguage(heading).language
}

function takeLanguage(heading: string): { language?: string; rest: string } {
  const named = (languagesByName ??= nameLanguages())
  const words = asTerm(heading).split(' ', 6)
  const whole = named.get(words.join(''))
  if (whole) return { language: whole, rest: '' }
  const at = words.findIndex((word) => named.has(word))
  const others = words.toSpliced(at, 1)
  const rest = others.filter(({ length }) => length > 3).join(' ') || others.join(' ')
  return at >= 0 && termOf(rest) ? { language: named.get(words[at] ?? ''), rest } : { rest: '' }
}

/** Each language under the name that each of them gives it. */
function nameLanguages(): Map<string, string> {
  const namer = (locale: string): Intl.DisplayNames =>
    new Intl.DisplayNames(locale, { type: 'language' })
  const namers = LANGUAGES.map(({ code }) => namer(code))
  const names = LANGUAGES.flatMap(({ code, name }) =>
    [name, ...namers.map((each) => each.of(code) ?? name)].map(
      (found) => [lettersOnly(found), code] as const,
    ),
  )
  // The shortest names in one language are everyday words in another.
  return new Map(names.filter(([name]) => !/^[a-z]{0,3}$/.test(name)))
}

/** 'sure' for a row like "Word, Clue", 'likely' for one like "Word" or "Animal, Clue". */
export function headerLikeness(row: Row): 'sure' | 'likely' | undefined {
  const cells = filledCells(row).slice(0, MOST_COLUMNS)
  const roles = cells.map(roleOf)
  const known = roles.filter(Boolean)
  if (known.length >= 2 && known.length * 2 >= cells.length) {
    const isTelling = known.includes('word') || known.includes('clue')
    if (isTelling && new Set(known).size > 1) return 'sure'
    if (known.includes('language')) return 'likely'
  }
  const [first = '', second = ''] = cells
  // "question, Frage" is a word with its translation.
  const namesClue = (roles[1] === 'clue' || roles[1] === 'remark') && roles[0] !== roles[1]
  const isNamed = namesClue || cells.some((cell) => termOf(cell) === 'word')
  const namesLanguage = second !== '' && roles.includes('language') && cells.every(isCapitalised)
  const isWordInLanguage = roles[0] === 'word' && languageIn(first) !== undefined
  return (isNamed || namesLanguage || isWordInLanguage) && cells.every(couldBeHeading)
    ? 'likely'
    : undefined
}

/** Whether a row is a header in whatever words, by how unlike its columns it is. */
export function standsApart(row: Row, below: Row[]): 'sure' | 'likely' | undefined {
  const cells = row.cells.slice(0, MOST_COLUMNS).map((cell) => cell.trim())
  const filled = cells.filter(Boolean)
  if (filled.length < 2 || below.length < 2 || !filled.every(couldBeHeading)) return undefined
  const areCodes = filled.every((cell) => LANGUAGES.some(({ code }) => code === cell.toLowerCase()))
  const signs = cells
    .map((cell, at) => (cell ? contrast(cell, cellsIn(below, at)) : 0))
    .reduce((sum, each) => sum + each, Number(filled.some(roleOf)) + (areCodes ? 2 : 0))
  if (signs < 2) return undefined
  return signs > 2 ? 'sure' : 'likely'
}

/** 2 or more if a cell alone shows that it heads the column, and 1 if it takes another sign. */
function contrast(cell: string, column: string[]): number {
  if (column.length < 2) return 0
  if (!/\d/.test(cell) && share(column, (each) => /^[\d.,]+$/.test(each)) > 0.9) return 3
  // A word in Latin letters, such as DNA, may turn up in any column.
  if (differInScript([cell], column)) return isLatin(cell) ? 2 : 3
  if (/^\p{L}+_\w+$/u.test(cell) && !column.some((each) => each.includes('_'))) return 2
  const [best] = languageScores(column)
  const language = best?.language ?? 'en'
  const isForeign =
    (best?.score ?? 0) > 0.75 &&
    /^\p{L}{3,}$/u.test(cell) &&
    !isKnownWord(cell, language) &&
    (areRealWords([cell]) || !suitsLetters(language, [cell]))
  const isAloneInCase =
    column.length > 2 &&
    isCapitalised(cell) &&
    !isProperName(cell, language) &&
    share(column, isCapitalised) < 0.1
  return Number(isForeign) + Number(isAloneInCase)
}

function couldBeHeading(cell: string): boolean {
  return roleOf(cell) !== undefined || (countWords(cell) <= 2 && !/^(an?|the|to) /i.test(cell))
}

function lettersOnly(text: string): string {
  return asTerm(text).replace(/\P{L}/gu, '')
}
