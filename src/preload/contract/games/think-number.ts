import * as v from 'valibot'
import type { CommonView } from '../board'
import { levelSchema, numberChoiceSchema, type NumberBoard } from '../numbers'
import { rangeSchema } from '../range'
import { flag, integer } from '../schemas'
import { UNDO, type GameContract } from './common'

const thinkNumberSetup = v.object({
  mode: v.literal('think-number'),
  ...numberChoiceSchema.entries,
  oneLie: flag,
})
export type ThinkNumberSetup = v.InferOutput<typeof thinkNumberSetup>

const thinkNumberOptions = {
  thinkLevel: v.optional(levelSchema, 'classic'),
  thinkRange: v.optional(rangeSchema, { min: 1, max: 50 }),
  oneLie: v.optional(v.boolean(), false),
}

export interface ThinkNumberView extends CommonView<'think-number'>, NumberBoard {
  par?: number
  /** Where the `question` lies on the line. */
  questionAt?: number
}

export const thinkNumberContract = {
  setup: thinkNumberSetup,
  options: thinkNumberOptions,
  moves: [
    v.object({ type: v.literal('answer'), answer: v.picklist(['higher', 'lower', 'correct']) }),
    UNDO,
  ],
  computerMoves: [v.object({ type: v.literal('ask-number'), number: integer })],
  habits: [],
  types: {} as { view: ThinkNumberView },
} as const satisfies GameContract
