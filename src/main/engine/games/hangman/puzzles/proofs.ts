import { message, verbatim, type Message } from '#catalogue/message'
import type { WordPuzzle } from '#contract/games/hangman'
import type { Reason } from '#contract/training'
import type { Puzzle } from '../../../core/training/puzzle'
import { upperCase } from '../../../words/alphabet/letters'
import { spell } from '../../../words/alphabet/spelling'
import { isVowel } from '../../../words/alphabet/vowels'
import type { Knowledge } from '../../../words/solver/knowledge'
import type { Lexicon } from '../../../words/solver/lexicon'
import { fitting, wordsOf, type WordIndex } from '../../../words/solver/word-index'
import { inCapitals, spellingLessons, vowelLesson } from '../coach/lessons'
import { misfit } from './misfit'

// Each proof makes a puzzle of a board, or gives null if the dictionary allows it no one answer.

export interface Board extends Knowledge {
  /** The category, if the word has one. */
  source?: Message
}

/** With every run of letters that it puts together, for the check that they are fit for a child. */
export type Proven = Puzzle<'hangman'> & { lines: (string | null)[][] }

export type Proof = (lexicon: Lexicon, board: Board) => Proven | null

const MOST_RIVALS = 2
const MOST_WORDS = 5
const MOST_BLANKS = 4
/** What the likeliest letter needs, as shares of the words that fit. */
const CLEARLY = { share: 0.7, lead: 0.25 }
const EXAMPLES = 3
/** The vowels in the order in which people go through them. */
const BY_ROTE = ['eaiou', 'оаеиу']

function fittingIn(wordIndex: WordIndex, knowledge: Knowledge): string[] {
  return wordsOf(wordIndex, fitting(wordIndex, knowledge))
}

/** The words that fit: those that may be shown, and all that the dictionary knows as well. */
function wordsFitting(lexicon: Lexicon, board: Knowledge): { familiar: string[]; all: string[] } {
  const { length } = board.pattern
  const familiar = fittingIn(lexicon.showableIndex(length), board)
  return { familiar, all: [...new Set([...familiar, ...fittingIn(lexicon.index(length), board)])] }
}

function openKeys({ letters }: Lexicon, { pattern, missed }: Knowledge): string[] {
  return letters.keys.filter((key) => !pattern.includes(key) && !missed.includes(key))
}

/** What someone presses without looking: the next vowel, or the first key that is left. */
function isObvious(lexicon: Lexicon, board: Knowledge, key: string): boolean {
  const open = openKeys(lexicon, board)
  return (
    key === open[0] ||
    BY_ROTE.some((order) => [...order].find((next) => open.includes(next)) === key)
  )
}

function shown(
  lexicon: Lexicon,
  board: Board,
  asks: WordPuzzle['asks'],
  word?: string,
): WordPuzzle {
  const { language, pattern, missed } = board
  // Where several words fit, their accents may differ, so only the keys are shown.
  const cells = spell(word ?? '', language)
  return {
    asks,
    language,
    direction: 'ltr',
    tiles: pattern.map((key, at) =>
      key === null
        ? { glyph: null, state: 'blank' }
        : { glyph: cells[at]?.glyph ?? upperCase(key, language), state: 'found' },
    ),
    keys: lexicon.letters.keys.map((key) => ({
      key,
      label: upperCase(key, language),
      state: pattern.includes(key) ? 'hit' : missed.includes(key) ? 'miss' : 'unused',
    })),
  }
}

function knownAs(pattern: Iterable<string | null>, language: string): string[] {
  return [...pattern].map((key) => (key === null ? '' : upperCase(key, language)))
}

/** Familiar words that the tiles suggest, but that the letters tried rule out. */
function rivalsOf(lexicon: Lexicon, board: Board, word: string): Reason[] {
  const { pattern } = board
  return lexicon
    .secretIndex(pattern.length)
    .words.filter(
      (other) => other !== word && pattern.every((key, at) => !key || key === other[at]),
    )
    .slice(0, MOST_RIVALS)
    .flatMap((other) => misfit(board, other, lexicon.secrets.get(other) ?? other) ?? [])
    .map((sentence) => ({ sentences: [sentence] }))
}

export const onlyWord: Proof = (lexicon, board) => {
  const { language, source } = board
  const {
    familiar: [keys],
    all,
  } = wordsFitting(lexicon, board)
  if (!keys || all.length > 1 || !source) return null
  const word = lexicon.spellingOf(keys)
  const hidden = new Set([...keys].filter((_, at) => board.pattern[at] === null))
  if (hidden.size > MOST_BLANKS + 1) return null

  const reasoning: Reason[] = [
    { sentences: [message('puzzle.word.think', { source, length: keys.length })] },
    ...rivalsOf(lexicon, board, keys),
  ]
  const lines = [board.pattern, board.missed]
  for (let { pattern } = board; pattern.includes(null);) {
    const lesson = spellingLessons(lexicon, { ...board, pattern }).find(({ fills }) =>
      fills.every(([place, key]) => keys[place] === key),
    )
    // With no rule to go by, the blank to try letters in is the one with the most around it.
    const company = (at: number): number =>
      [pattern[at - 1], pattern[at + 1]].filter((key) => key !== null).length
    const [easiest = 0] = [...pattern.keys()]
      .filter((at) => !pattern[at])
      .sort((a, b) => company(b) - company(a))
    const place = lesson?.fills[0]?.[0] ?? easiest
    const key = keys.charAt(place)
    const values = { place: place + 1, letter: upperCase(key, language) }
    // Once a letter is pencilled in, there is enough of the word to hear the rest.
    const tried =
      pattern === board.pattern
        ? message('puzzle.word.try', values)
        : message('puzzle.word.say', { ...values, shape: inCapitals(pattern, language) })
    pattern = pattern.map((known, at) => (keys[at] === key ? key : known))
    reasoning.push({ sentences: [lesson?.text ?? tried], known: knownAs(pattern, language) })
    if (lesson) lines.push([...lesson.letters])
  }
  return {
    kind: 'only-word',
    question: message('puzzle.only-word'),
    board: { ...shown(lexicon, board, 'word', word), source },
    answers: [keys],
    label: verbatim(word),
    reasoning,
    lines,
  }
}

export const lastLife: Proof = (lexicon, board) => {
  const { language, pattern } = board
  if (pattern.filter((key) => key === null).length > MOST_BLANKS) return null
  const { familiar, all } = wordsFitting(lexicon, board)
  if (familiar.length < 2 || familiar.length > MOST_WORDS) return null
  const [key, other] = openKeys(lexicon, board).filter((open) =>
    familiar.every((word) => word.includes(open)),
  )
  if (!key || other || !all.every((word) => word.includes(key)) || isObvious(lexicon, board, key))
    return null

  const letter = upperCase(key, language)
  const words = familiar.map((keys, at): Reason => {
    const word = lexicon.spellingOf(keys)
    const sentence = message(`puzzle.word.${at === 0 ? 'fits' : 'fits-too'}`, { word })
    return { sentences: [sentence], known: knownAs(keys, language) }
  })
  const flaws = openKeys(lexicon, board).flatMap((open) => {
    const word = lexicon.spellingOf(familiar.find((keys) => !keys.includes(open)) ?? '')
    return word
      ? [[open, message('puzzle.word.lacks', { word, letter: upperCase(open, language) })]]
      : []
  })
  const shared = message('puzzle.word.in-all', { letter })
  return {
    kind: 'last-life',
    question: message('puzzle.last-life'),
    board: { ...shown(lexicon, board, 'letter'), lastLife: true },
    answers: [key],
    label: verbatim(letter),
    reasoning: [...words, { sentences: [shared] }],
    flaws: Object.fromEntries(flaws),
    lines: [pattern, board.missed],
  }
}

/** Early in a round, where one of the language's rules makes a letter far likelier than the rest. */
export const likelyLetter: Proof = (lexicon, board) => {
  const { language, pattern } = board
  if (2 * pattern.filter(Boolean).length >= pattern.length) return null
  const lessons = spellingLessons(lexicon, board)
  if (lessons.length === 0) return null
  const { familiar, all } = wordsFitting(lexicon, board)
  const ranked = openKeys(lexicon, board)
    .map((key) => ({ key, share: all.filter((word) => word.includes(key)).length / all.length }))
    .sort((a, b) => b.share - a.share)
  const [best, next] = ranked
  if (!best || !next || best.share < CLEARLY.share || best.share - next.share < CLEARLY.lead)
    return null
  const lesson = lessons.find(({ fills }) => fills.some(([, key]) => key === best.key))
  const examples = familiar.filter((word) => lesson?.fills.every(([at, key]) => word[at] === key))
  if (!lesson || examples.length < 2 || isObvious(lexicon, board, best.key)) return null

  const letter = inCapitals(best.key, language)
  const filled = pattern.map((key, at) => key ?? new Map(lesson.fills).get(at) ?? null)
  const words = examples.slice(0, EXAMPLES).map((keys) => lexicon.spellingOf(keys))
  const odds = { letter, share: Math.floor(100 * best.share) / 100, next: next.share }
  const vowels = vowelLesson(lexicon, board)
  return {
    kind: 'likely-letter',
    question: message('puzzle.likely-letter'),
    board: shown(lexicon, board, 'letter'),
    answers: [best.key],
    label: verbatim(letter),
    reasoning: [
      {
        sentences: [...(vowels && !isVowel(best.key, language) ? [vowels] : []), lesson.text],
        known: knownAs(filled, language),
      },
      { sentences: [message('puzzle.word.such-as', { words })] },
      { sentences: [message('puzzle.word.likeliest', odds)] },
    ],
    flaws: Object.fromEntries(
      ranked.map(({ key, share }) => [
        key,
        message('puzzle.word.unlikely', { letter: upperCase(key, language), share }),
      ]),
    ),
    lines: [pattern, board.missed, [...lesson.letters]],
  }
}
