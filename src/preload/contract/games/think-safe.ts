import * as v from 'valibot'
import type { CommonView } from '../board'
import { safeLevelSchema, type SafeLevel, type SafeRow } from '../safe'
import { count, text } from '../schemas'
import { UNDO, type GameContract } from './common'

/** The round is lost, for the computer, when the answers cannot all be true. */
export interface ThinkSafeView extends CommonView<'think-safe'> {
  level: SafeLevel
  history: SafeRow[]
  /** How many combinations agree with the answers. */
  fits: number
}

export const thinkSafeContract = {
  setup: v.object({ mode: v.literal('think-safe'), level: v.optional(safeLevelSchema) }),
  options: { thinkSafeLevel: v.optional(safeLevelSchema, 'classic') },
  moves: [v.object({ type: v.literal('pegs'), exact: count, near: count }), UNDO],
  computerMoves: [
    v.object({ type: v.literal('ask-combination'), text: text(5), fits: count }),
    v.object({ type: v.literal('no-combination') }),
  ],
  habits: [],
  types: {} as { view: ThinkSafeView },
} as const satisfies GameContract
