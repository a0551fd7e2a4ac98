import * as v from 'valibot'
import type { CommonView } from '../board'
import type { FiveRows, Oversight } from '../five'
import type { Mark } from '../marks'
import type { Grade } from '../review'
import { flag, text } from '../schemas'
import type { Key } from '../words'
import { GIVE_UP, GUESS, HINT, type GameContract } from './common'

/** A win in so many tries scores so many points, and fewer tries score more. */
export const PAR = { tries: 4, points: 100 }
export const FIVE_LEVELS = ['easy', 'classic', 'hard'] as const
export type FiveLevel = (typeof FIVE_LEVELS)[number]

const setup = v.object({
  mode: v.literal('five-letters'),
  language: v.optional(text(20)),
  /** Set by a friend, as typed. */
  word: v.optional(text(100)),
  /** Each try has to agree with all that is known. */
  hard: flag,
  /** The secret is a word that a young reader knows. */
  easy: flag,
  daily: flag,
  clock: flag,
})

/** What a player has before them. */
export interface FivePosition extends FiveRows {
  hard: boolean
  keys: Key[]
}

export interface FiveLettersView extends CommonView<'five-letters'>, FivePosition {
  /** The coach's hint, until the next try. It is empty if the coach has no word to offer. */
  suggestion?: string
  /** The hint cannot be the word, and is there to test letters. */
  probing?: boolean
}

export interface FiveStep extends Grade {
  /** The rows before the try. */
  position: FivePosition
  guess: string
  marks: Mark[]
  /** How many familiar words fitted before the try, and after it. */
  before: number
  after: number
  /** The most familiar of those that fitted before, and whether each still does. */
  fitting: { word: string; stays: boolean }[]
  /** All that the try went against. Empty if it could have been the secret. */
  overlooked: Oversight[]
  /** The row, from 0, that the advice is about. */
  row?: number
  /** Three or more of the likely words differed in one place only. */
  rhymes: boolean
  /** How many words would be left after each answer that the try could get, the most first. */
  groups: number[]
  best: string
  bestGroups: number[]
}

/** Rows to find the word from, or rhymes and the tries that might tell them apart. */
export type FivePuzzle = FivePosition | { language: string; rhymes: string[]; choices: string[] }

export const fiveLettersContract = {
  setup,
  options: { fiveLevel: v.optional(v.picklist(FIVE_LEVELS), 'classic') },
  moves: [GUESS, HINT, GIVE_UP],
  computerMoves: [v.object({ type: v.literal('suggest-word'), text: text(10) })],
  habits: ['spent-letters', 'same-place', 'rhyme-by-rhyme'],
  types: {} as {
    view: FiveLettersView
    detail: FiveStep
    position: FivePosition
    puzzle: FivePuzzle
  },
} as const satisfies GameContract
