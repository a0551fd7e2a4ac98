// What the dictionaries can tell about a handful of cells.
import { ALPHABETS, alphabetOf, type Alphabet } from '../engine/words/alphabet/alphabets'
import { spellingsOf } from '#contract/spellings'
import {
  isCommonWord,
  isKnownWord,
  KNOWN_LANGUAGES,
  SHORTEST_KNOWN,
} from '../languages/dictionary/known-words'
import { plainLetters } from '../languages/dictionary/word-set'
import { countWords, mean, share } from './table/rows'

const CELLS_LOOKED_UP = 60
const WORDS_LOOKED_UP = 6
/** Dictionaries hold many foreign words, but few of them are everyday ones. */
const RARE_WORD = 0.65
/** Cells that score this much are in the language. */
export const RECOGNISED = 0.55

const SCRIPTS = ['Latin', 'Cyrillic', 'Greek', 'Arabic', 'Hebrew', 'Hangul', 'Devanagari'].map(
  (script) => new RegExp(`\\p{sc=${script}}`, 'u'),
)

function wordsOf(cell: string): string[] {
  const [text] = spellingsOf(cell.slice(0, 100).normalize())
  const words = text.match(/[\p{L}\p{M}]+/gu) ?? []
  return words.filter(({ length }) => length >= SHORTEST_KNOWN).slice(0, WORDS_LOOKED_UP)
}

function fits(word: string, { keys, variants = '' }: Alphabet): boolean {
  return [...word.toLowerCase()].every((letter) => (keys + variants).includes(letter))
}

export function fitsAnAlphabet(word: string): boolean {
  return ALPHABETS.some((alphabet) => fits(word, alphabet))
}

/** From 0 for a word that the language lacks to 1 for an everyday one. */
function familiarity(word: string, language: string): number {
  if (!isKnownWord(word, language) || !fits(word, alphabetOf(language))) return 0
  return isCommonWord(word, language) || isCommonWord(word.toLowerCase(), language) ? 1 : RARE_WORD
}

export interface Score {
  language: string
  score: number
}

/** How well each dictionary knows the cells, the best first. Empty if all words are too short. */
export function languageScores(cells: readonly string[]): Score[] {
  const step = Math.ceil(cells.length / CELLS_LOOKED_UP)
  const sample = cells
    .filter((_, at) => at % step === 0)
    .map(wordsOf)
    .filter(({ length }) => length > 0)
  if (sample.length === 0) return []
  return KNOWN_LANGUAGES.map((language) => ({
    language,
    score: mean(sample, (words) => mean(words, (word) => familiarity(word, language))),
  })).sort((a, b) => b.score - a.score)
}

export function areRealWords(cells: readonly string[]): boolean {
  return (languageScores(cells)[0]?.score ?? 0) >= RECOGNISED
}

/** The script of the first letter. Those that are not told apart share -1. */
function scriptOf(cell: string): number | undefined {
  const [letter] = /\p{L}/u.exec(cell) ?? []
  return letter ? SCRIPTS.findIndex((script) => script.test(letter)) : undefined
}

export function differInScript(some: readonly string[], others: readonly string[]): boolean {
  const usual = (cells: readonly string[]): number | undefined => {
    const scripts = cells.slice(0, CELLS_LOOKED_UP).map(scriptOf)
    return scripts.find((script) => share(scripts, (each) => each === script) > 0.7)
  }
  const [first, second] = [usual(some), usual(others)]
  return first !== undefined && second !== undefined && first !== second
}

/**
 * Whether two sets of cells are in different languages: 'sure' if the dictionaries or the scripts
 * show both, and 'likely' if only one set is recognised, as beside Latin or made-up words.
 */
export function differInLanguage(
  some: readonly string[],
  others: readonly string[],
): 'sure' | 'likely' | undefined {
  if (differInScript(some, others)) return 'sure'
  const [first, second] = [languageScores(some), languageScores(others)]
  const [best = 0, otherBest = 0] = [first[0]?.score, second[0]?.score]
  const isShared = first.some(({ language, score }) => {
    const other = second.find((each) => each.language === language)?.score ?? 1
    return Math.min(score, other) >= Math.max(best, otherBest) * RECOGNISED
  })
  if (isShared || first.length === 0 || Math.max(best, otherBest) < RARE_WORD) return undefined
  return Math.min(best, otherBest) >= RECOGNISED ? 'sure' : 'likely'
}

/** Whether one is the other with a few letters changed, as a misspelling or a variant is. */
export function looksAlike(word: string, other: string): boolean {
  const [from = '', to = ''] = [word, other].map((text) => plainLetters(text.trim().slice(0, 40)))
  if (from === '' || to === '' || countWords(to) > countWords(from) + 1) return false
  let edits = Array.from({ length: to.length + 1 }, (_, at) => at)
  for (const [row, letter] of [...from].entries()) {
    const above = edits
    edits = [row + 1]
    for (let at = 0; at < to.length; at++) {
      const [changed = 0, dropped = 0, added = 0] = [above[at], above[at + 1], edits[at]]
      edits.push(Math.min(changed + Number(letter !== to[at]), dropped + 1, added + 1))
    }
  }
  return (edits.at(-1) ?? 0) <= Math.max(from.length, to.length) * 0.45
}
