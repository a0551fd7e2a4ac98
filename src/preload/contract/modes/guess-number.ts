import * as v from 'valibot'
import type { CommonView } from '../board'
import { levelSchema, numberChoiceSchema, type NumberTurn } from '../numbers'
import type { Span } from '../review'
import { count, flag, span, text } from '../schemas'

export const guessNumberSetup = v.object({
  mode: v.literal('guess-number'),
  ...numberChoiceSchema.entries,
  hardcore: flag,
  daily: flag,
  clock: flag,
  /** Set by a friend, as a number or as typed. */
  secret: v.optional(v.union([count, text(100)])),
})
export type GuessNumberSetup = v.InferOutput<typeof guessNumberSetup>

export const guessNumberOptions = {
  guessLevel: v.optional(levelSchema, 'intermediate'),
  guessRange: v.optional(span, { min: 1, max: 50 }),
  hardcore: v.optional(v.boolean(), false),
}

export interface GuessNumberView extends CommonView<'guess-number'> {
  range: Span
  possible: Span
  history: (NumberTurn & { ruledOut: boolean })[]
  par: number
  /** The coach's hint, until the next guess. */
  suggestion?: number
}
