import * as v from 'valibot'
import type { CommonView } from '../board'
import type { Grade, Span } from '../review'
import { count, flag, id, text } from '../schemas'
import { LIST_LIMITS } from '../word-lists'
import { DIFFICULTIES, type Difficulty, type Key, type Tile, type WordTurn } from '../words'
import { GIVE_UP, GUESS, HINT, type GameContract } from './common'

const hangmanSetup = v.object({
  mode: v.literal('hangman'),
  strict: flag,
  evil: flag,
  daily: flag,
  clock: flag,
  difficulty: v.optional(v.picklist(DIFFICULTIES)),
  /** A built-in category, or absent for all of them. With a friend's word, any caption. */
  category: v.optional(id),
  /** The id of one of the player's own lists. */
  list: v.optional(id),
  /** Deal only that list's missed words. */
  missed: flag,
  /** Show the picture from the start, and deal only words that have one, if any has. Unranked. */
  pictures: flag,
  /** The player sees the picture, hears a word of their lesson, and builds it from a few keys. */
  beginner: flag,
  /** Set by a friend, as is the clue. */
  word: v.optional(text(1000)),
  clue: v.optional(text(LIST_LIMITS.clueLength)),
  /** The name of a bundled picture of a friend's word, in place of the built-in word's own. */
  picture: v.optional(id),
  /** Of the built-in words, which are English without it, or of a friend's word. */
  language: v.optional(id),
})
export type HangmanSetup = v.InferOutput<typeof hangmanSetup>

export const LIST_PREFIX = 'list:'

export const hangmanOptions = {
  /** A built-in category, `list:` and a list's id, or empty for all categories. */
  words: v.optional(id, ''),
  difficulty: v.optional(v.picklist(DIFFICULTIES), 'rising'),
  strict: v.optional(v.boolean(), false),
  evil: v.optional(v.boolean(), false),
  pictures: v.optional(v.boolean(), false),
}

export interface HangmanView extends CommonView<'hangman'> {
  tiles: Tile[]
  keys: Key[]
  history: WordTurn[]
  language: string
  /** Of the word's script. */
  direction: 'ltr' | 'rtl'
  /** The beginner's game: tiles and keys are in lower case, and `keys` may be only a few. */
  beginner: boolean
  /** Until the beginner's game is over: the word, since hearing it is the puzzle. */
  say?: string
  strict: boolean
  evil: boolean
  clue?: string
  /** The category is kept back, and the subtitle does not name it. */
  categoryOnOffer?: boolean
  /** Whether a clue is there to be asked for. */
  clueOnOffer: boolean
  /** The percentage of the score that asking costs. */
  clueCost: number
  suggestion?: string
  lostBy?: 'lives' | 'repeat' | 'giving-up'
  /** Evil only, once over: a word that still fitted after each guess, and how many did. */
  dodges?: (WordTurn & { word: string; fits: number })[]
}

/** The words that fit at one moment: how many, and a few that are fit for a child to see. */
export interface Pile {
  count: number
  examples: string[]
}

/** The chances of a hit, as one kind of player would see them. */
export interface Odds {
  /** How many words fitted. It is 0 where the coach went by the shape of words alone. */
  count: number
  /** Some of them, and whether the guess would have hit each. */
  examples: { word: string; hit: boolean }[]
  /** Of the guess, from 0 to 1. */
  chance: number
  /** Of every key that was still open. A key that is left out had none. */
  chances: Record<string, number>
}

export interface WordGrade extends Grade {
  /** A lower-case letter or a whole word. */
  guess: string
  hit: boolean
  /** The word as it stood before the guess. */
  pattern: (string | null)[]
  /** Within the category or list, if the coach knows it. */
  before: Pile
  after: Pile
  best: string
  /** For someone thinking of the category or list, and for someone going by spelling. */
  odds: { category?: Odds; spelling?: Odds }
  /** Which of the two gave the mark. Absent in a round that is not graded. */
  judgedBy?: 'category' | 'spelling'
}

/** What the player had before them at one move. */
export interface WordPosition {
  tiles: Tile[]
  keys: Key[]
  language: string
  direction: 'ltr' | 'rtl'
  lives: number
  /** The category or list, in words. */
  source: Wording
  /** Each only if it was on show. The picture is an address. */
  clue?: string
  picture?: string
}

export interface WordStep extends WordGrade {
  position: WordPosition
  /** The guess as the board shows it. */
  label: string
}

export interface WordPuzzle extends Omit<WordPosition, 'source' | 'lives' | 'clue' | 'picture'> {
  asks: 'letter' | 'word' | 'picture'
  /** The category, where it is one of the things to go by. */
  source?: Wording
  lastLife?: boolean
  /** To choose from. Only one of their words fits. */
  pictures?: { word: string; address: string }[]
}

export interface HangmanFigures {
  lives: number
  winPoints: number
  lifePoints: number
  boldPoints: number
  cluePercent: number
  difficulties: { id: Difficulty; name: Wording; multiplier: Span }[]
}

export const hangmanContract = {
  setup: hangmanSetup,
  options: hangmanOptions,
  moves: [
    GUESS,
    HINT,
    GIVE_UP,
    v.object({ type: v.literal('clue') }),
    v.object({ type: v.literal('category') }),
  ],
  computerMoves: [
    v.object({ type: v.literal('suggest'), letter: text(20) }),
    v.object({ type: v.literal('dodge'), word: text(60), fits: count }),
  ],
  habits: ['vowels', 'rare-letters', 'category', 'blanks'],
  types: {} as {
    view: HangmanView
    detail: WordStep
    position: Pick<WordStep, 'position'>
    puzzle: WordPuzzle
    figures: { hangman: HangmanFigures }
  },
} as const satisfies GameContract
