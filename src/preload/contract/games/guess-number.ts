import * as v from 'valibot'
import type { CommonView } from '../board'
import {
  levelSchema,
  numberChoiceSchema,
  type Answer,
  type Direction,
  type FittingSpan,
  type LevelInfo,
  type NumberBoard,
  type NumberTurn,
} from '../numbers'
import { rangeSchema, type Range } from '../range'
import type { Grade, Span } from '../review'
import { count, flag, text } from '../schemas'
import { GIVE_UP, GUESS, HINT, type GameContract } from './common'

const guessNumberSetup = v.object({
  mode: v.literal('guess-number'),
  ...numberChoiceSchema.entries,
  hardcore: flag,
  /** The computer may give one false “higher” or “lower”. */
  oneLie: flag,
  /** In place of all the above, the range of the player's lesson. Unranked. */
  beginner: flag,
  daily: flag,
  clock: flag,
  /** Set by a friend: the number itself and not its count of steps, or as typed. */
  secret: v.optional(v.union([v.pipe(v.number(), v.finite()), text(100)])),
  /** With a secret, as in a code: how many true answers come before the lie, at least. */
  lieAfter: v.optional(v.pipe(count, v.maxValue(31))),
})
export type GuessNumberSetup = v.InferOutput<typeof guessNumberSetup>

export const guessNumberOptions = {
  guessLevel: v.optional(levelSchema, 'intermediate'),
  guessRange: v.optional(rangeSchema, { min: 1, max: 50 }),
  hardcore: v.optional(v.boolean(), false),
  guessLie: v.optional(v.boolean(), false),
}

export interface GuessNumberView extends CommonView<'guess-number'>, NumberBoard {
  history: (NumberTurn & { ruledOut: boolean })[]
  par: number
  /** In the beginner's game: whether the numbers that are ruled out fade. */
  fades?: boolean
  /** The coach's hint, until the next guess. */
  suggestion?: number
}

export interface NumberStep extends Grade {
  guess: number
  before: Span
  after: Span
  best: number
  /** As it was given, true or not. */
  answer: Answer
  /** Every number that still fitted lay to one side of the guess. */
  ruledOut: boolean
  /** A weak guess that was possible, but too far from the middle. */
  nearEdge: boolean
  /** The number had been revealed, so the guess is not graded. */
  seen?: boolean
  /** Only in a round that allowed a lie: what fitted, and whether this answer was the lie. */
  lie?: { before: FittingSpan[]; after: FittingSpan[]; told: boolean }
}

export interface NumberPosition {
  range: Range
  before: Span
  lie?: { before: FittingSpan[] }
}

/** A puzzle gives only the answers, since a number line would do the reasoning. */
export interface NumberPuzzle {
  range: Span
  rows: { guess: number; answer: Direction }[]
  /** What is asked for: a number, or the guess of one of the rows. */
  asks: 'number' | 'row'
}

export interface NumberFigures {
  levels: LevelInfo[]
  widest: Span
  parScore: number
  lieLimit: number
}

export const guessNumberContract = {
  setup: guessNumberSetup,
  options: guessNumberOptions,
  moves: [GUESS, HINT, GIVE_UP],
  computerMoves: [],
  habits: ['edge', 'ruled-out'],
  types: {} as {
    view: GuessNumberView
    detail: NumberStep & { range: Range }
    position: NumberPosition
    puzzle: NumberPuzzle
    figures: NumberFigures
  },
} as const satisfies GameContract
