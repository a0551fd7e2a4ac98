import * as v from 'valibot'
import type { CommonView, NumberBoard } from '../board'
import { levelSchema, numberChoiceSchema } from '../numbers'
import { flag, span } from '../schemas'

export const thinkNumberSetup = v.object({
  mode: v.literal('think-number'),
  ...numberChoiceSchema.entries,
  oneLie: flag,
})
export type ThinkNumberSetup = v.InferOutput<typeof thinkNumberSetup>

export const thinkNumberOptions = {
  thinkLevel: v.optional(levelSchema, 'classic'),
  thinkRange: v.optional(span, { min: 1, max: 50 }),
  oneLie: v.optional(v.boolean(), false),
}

export interface ThinkNumberView extends CommonView<'think-number'>, NumberBoard {
  par?: number
}
