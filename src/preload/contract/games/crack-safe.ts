import * as v from 'valibot'
import type { CommonView } from '../board'
import type { Grade } from '../review'
import { safeLevelSchema, type SafeAnswer, type SafePosition } from '../safe'
import { count, flag, text } from '../schemas'
import { GIVE_UP, GUESS, HINT, type GameContract } from './common'

const setup = v.object({
  mode: v.literal('crack-safe'),
  level: v.optional(safeLevelSchema),
  /** The level follows the player's rating. Unranked. */
  rising: flag,
  /** The computer says how many combinations still fit. */
  helper: flag,
  /** Each place of a try is marked. Only on the small level. */
  byPlace: flag,
  /** The same, until the player has opened a few safes. */
  beginner: flag,
  daily: flag,
  clock: flag,
  /** Set by a friend, as typed. */
  secret: v.optional(text(100)),
})

export interface CrackSafeView extends CommonView<'crack-safe'>, SafePosition {
  /** The symbols that the player has crossed out. */
  crossed: string
  /** With the helper: how many combinations still fit. */
  fits?: number
  /** The coach's hint, until the next try. */
  suggestion?: string
}

/** What all the combinations that fit have in common. */
export interface Certainties {
  /** The symbols that each place may hold. */
  places: string[]
  /** The symbols that are in it, each as often as is certain. */
  present: string
}

/** How a try went against what was known. */
export type Oversight = 'ruled-out' | 'left-out' | 'moved' | 'wrong-place' | 'order' | 'clash'

/** An answer that a try could have got, and how many combinations would give it. */
export interface SafePart extends SafeAnswer {
  count: number
}

export interface SafeStep extends Grade {
  /** The rows before the try. */
  position: SafePosition
  guess: string
  answer: SafeAnswer
  known: Certainties
  /** How many combinations fitted before the try, and after it. */
  before: number
  after: number
  /** Those that fitted before, if they were few. */
  fitting: string[]
  /** For a try that could not be the combination: why not, and the rows that show it, from 0. */
  overlooked?: { oversight: Oversight; rows: number[] }
  parts: SafePart[]
  best: string
  bestParts: SafePart[]
  /** The search could not finish, so the mark goes by the sizes of the parts. */
  estimated: boolean
}

export const crackSafeContract = {
  setup,
  options: {
    safeLevel: v.optional(safeLevelSchema, 'classic'),
    safeRising: v.optional(v.boolean(), false),
    safeHelper: v.optional(v.boolean(), false),
    safeByPlace: v.optional(v.boolean(), false),
  },
  moves: [GUESS, HINT, GIVE_UP, v.object({ type: v.literal('cross'), symbol: text(1) })],
  computerMoves: [
    v.object({ type: v.literal('suggest-combination'), text: text(5) }),
    v.object({ type: v.literal('count-combinations'), fits: count }),
  ],
  habits: ['dead-symbols', 'earlier-rows', 'one-symbol'],
  types: {} as {
    view: CrackSafeView
    detail: SafeStep
    position: SafePosition
    puzzle: SafePosition
  },
} as const satisfies GameContract
