import * as v from 'valibot'
import type { CommonView, NumberBoard } from '../board'
import { levelSchema, numberChoiceSchema, type NumberTurn } from '../numbers'
import { count, flag, span, text } from '../schemas'

export const guessNumberSetup = v.object({
  mode: v.literal('guess-number'),
  ...numberChoiceSchema.entries,
  hardcore: flag,
  /** The computer may give one false “higher” or “lower”. */
  oneLie: flag,
  daily: flag,
  clock: flag,
  /** Set by a friend, as a number or as typed. */
  secret: v.optional(v.union([count, text(100)])),
  /** With a secret, as in a code: how many true answers come before the lie, at least. */
  lieAfter: v.optional(v.pipe(count, v.maxValue(31))),
})
export type GuessNumberSetup = v.InferOutput<typeof guessNumberSetup>

export const guessNumberOptions = {
  guessLevel: v.optional(levelSchema, 'intermediate'),
  guessRange: v.optional(span, { min: 1, max: 50 }),
  hardcore: v.optional(v.boolean(), false),
  guessLie: v.optional(v.boolean(), false),
}

export interface GuessNumberView extends CommonView<'guess-number'>, NumberBoard {
  history: (NumberTurn & { ruledOut: boolean })[]
  par: number
  /** The coach's hint, until the next guess. */
  suggestion?: number
}
