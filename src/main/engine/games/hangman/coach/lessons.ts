import { message, type Message } from '#catalogue/message'
import { upperCase } from '../../../words/alphabet/letters'
import { isVowel } from '../../../words/alphabet/vowels'
import type { Knowledge } from '../../../words/solver/knowledge'
import { isKey, noLetters } from '../../../words/solver/letters'
import type { Lexicon } from '../../../words/solver/lexicon'
import { hitCounts } from '../../../words/solver/word-index'
import { knowledgeAt, type PlayedWord } from './coach'

// What a board teaches about any word of the language, counted in its dictionary.

export interface Lesson {
  /** The same for the same lesson. */
  id: string
  text: Message
  /** The run of letters that it shows, which has to be fit for a child. */
  letters: string
  /** The blanks that it would fill, by place. */
  fills: [number, string][]
  share: number
}

const ENDING_SIZES = [2, 3, 4]
const FEWEST_WORDS = 25
/** The least share of the words that makes a rule worth learning. */
const RULE = { ending: 0.4, pair: 0.3 }
/** Of rules that are this sure, the shortest is the one that serves most words. */
const SURE = 0.8
const FEW_MORE_VOWELS = 0.35
const OPENING_LETTERS = 5

type Counts = Map<string, number>

interface Tables {
  /** By their length. */
  endings: Counts[]
  pairs: Counts
  /** The rule for each shape that has been asked for. */
  rules: Map<string, Rule | null>
}

interface Rule {
  letters: string
  share: number
}

const tablesByLexicon = new WeakMap<Lexicon, Tables>()

function tablesOf(lexicon: Lexicon): Tables {
  const known = tablesByLexicon.get(lexicon)
  if (known) return known
  const tables: Tables = { endings: [], pairs: new Map(), rules: new Map() }
  const add = (counts: Counts, text: string): unknown =>
    counts.set(text, (counts.get(text) ?? 0) + 1)
  for (const word of lexicon.words) {
    for (const size of ENDING_SIZES)
      if (word.length > size) add((tables.endings[size] ??= new Map()), word.slice(-size))
    for (let at = 2; at <= word.length; at++) add(tables.pairs, word.slice(at - 2, at))
  }
  tablesByLexicon.set(lexicon, tables)
  return tables
}

/** The commonest way to fill a shape such as `.ng`, if it is common enough to go by. */
function ruleFor(lexicon: Lexicon, kind: keyof typeof RULE, shape: string): Rule | null {
  const { endings, pairs, rules } = tablesOf(lexicon)
  const id = `${kind} ${shape}`
  if (!rules.has(id)) {
    const fits = new RegExp(shape)
    const counts = (kind === 'pair' ? pairs : endings[shape.length]) ?? new Map<string, number>()
    const ways = [...counts].filter(([letters]) => fits.test(letters))
    const total = ways.reduce((sum, [, count]) => sum + count, 0)
    const [letters = '', most = 0] = ways.sort((a, b) => b[1] - a[1])[0] ?? []
    const isRule = most >= FEWEST_WORDS && most / total >= RULE[kind]
    rules.set(id, isRule ? { letters, share: most / total } : null)
  }
  return rules.get(id) ?? null
}

/** Letters as a sentence shows them, with a low line for a blank. */
export function inCapitals(keys: Iterable<string | null>, language: string): string {
  return [...keys].map((key) => (key === null ? '_' : upperCase(key, language))).join('')
}

/** A familiar word of another length than the board's, so that it cannot be the secret. */
function exampleOf(
  { secrets, showable }: Lexicon,
  { pattern }: Knowledge,
  suits: (word: string) => boolean,
): string | undefined {
  for (const words of [secrets, showable]) {
    for (const [keys, word] of words)
      if (keys.length !== pattern.length && suits(keys) && word.length === keys.length) return word
  }
  return undefined
}

function lessonAt(
  lexicon: Lexicon,
  knowledge: Knowledge,
  kind: keyof typeof RULE,
  [from, to]: [number, number],
): Lesson | null {
  const { pattern, missed, language } = knowledge
  const part = pattern.slice(from, to)
  const blanks = [...part.keys()].filter((at) => part[at] === null)
  if (blanks.length === 0 || blanks.length > Math.min(2, part.length - 1)) return null
  const rule = ruleFor(lexicon, kind, part.map((key) => key ?? '.').join(''))
  if (!rule) return null
  const { letters, share } = rule
  const fills = blanks.map((at): [number, string] => [from + at, letters.charAt(at)])
  if (fills.some(([, key]) => pattern.includes(key) || missed.includes(key))) return null
  const example = exampleOf(lexicon, knowledge, (word) =>
    kind === 'pair' ? word.includes(letters) : word.endsWith(letters),
  )
  if (!example) return null
  const [shape, filled] = [inCapitals(part, language), inCapitals(letters, language)]
  // Rounded down, so that a rule with exceptions never shows as 100%.
  const values = { shape, filled, example, share: Math.floor(100 * share) / 100 }
  return { id: letters, text: message(`lesson.${kind}`, values), letters, fills, share }
}

/** The endings and the pairs of letters that a board's blanks are likely to make, the surest first. */
export function spellingLessons(lexicon: Lexicon, knowledge: Knowledge): Lesson[] {
  const { length } = knowledge.pattern
  const endings = ENDING_SIZES.filter((size) => size < length).map((size) =>
    lessonAt(lexicon, knowledge, 'ending', [length - size, length]),
  )
  const pairs = knowledge.pattern
    .slice(1)
    .map((_, at) => lessonAt(lexicon, knowledge, 'pair', [at, at + 2]))
  return [...endings, ...pairs]
    .filter((lesson) => lesson !== null)
    .sort((a, b) => Math.min(b.share, SURE) - Math.min(a.share, SURE))
}

/** When the board has as many vowels as most words of its length. */
export function vowelLesson(lexicon: Lexicon, { pattern, language }: Knowledge): Message | null {
  const vowelsIn = (keys: Iterable<string | null>): number =>
    [...keys].filter((key) => isVowel(key, language)).length
  const { length } = pattern
  const { words } = lexicon.index(length)
  const count = vowelsIn(pattern)
  const share = words.filter((word) => vowelsIn(word) > count).length / words.length
  return count > 0 && words.length >= FEWEST_WORDS && share <= FEW_MORE_VOWELS
    ? message('lesson.vowels', { length, count, share: Math.ceil(100 * share) / 100 })
    : null
}

function openingLesson(
  lexicon: Lexicon,
  { pattern: { length }, language }: Knowledge,
): Message | null {
  const wordIndex = lexicon.index(length)
  if (wordIndex.words.length < FEWEST_WORDS) return null
  const counts = hitCounts(wordIndex, [...wordIndex.words.keys()], noLetters(lexicon.letters))
  const letters = lexicon.letters.keys
    .map((key, at) => ({ key, count: counts[at] ?? 0 }))
    .sort((a, b) => b.count - a.count)
    .slice(0, OPENING_LETTERS)
    .map(({ key }) => upperCase(key, language))
  return message('lesson.opening', { length, letters })
}

/** A lesson for a review. One that `spoils` names letters to try. */
type Taught = Pick<Lesson, 'id' | 'text' | 'letters'> & { spoils: boolean }

/** For each guess of a round, the lessons that suit it, the best first. Each holds of the word. */
export function lessonsOf(lexicon: Lexicon, played: PlayedWord): Taught[][] {
  const { word, guesses, language } = played
  if (![...word].every((key) => isKey(lexicon.letters, key))) return []
  const general = (id: string, text: Message | null, spoils: boolean): Taught[] =>
    text ? [{ id, text, letters: '', spoils }] : []
  return guesses.map((guess, step) => {
    const knowledge = knowledgeAt(played, step)
    if (step === 0) return general('the opening', openingLesson(lexicon, knowledge), true)
    const spelling = spellingLessons(lexicon, knowledge)
      .filter(({ fills }) => fills.every(([place, key]) => word[place] === key))
      .map((lesson) => ({ ...lesson, spoils: true }))
    const vowels = (): Taught[] => general('the vowels', vowelLesson(lexicon, knowledge), false)
    if (!isVowel(guess, language)) return [...spelling, ...vowels()]
    return word.includes(guess) ? spelling : [...vowels(), ...spelling]
  })
}
