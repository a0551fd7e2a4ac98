import * as v from 'valibot'
import type { CommonView } from '../board'
import { WORD_LENGTH, type FiveRows } from '../five'
import { MARKS, type Mark } from '../marks'
import { count, text } from '../schemas'
import { TOLD, UNDO, type GameContract } from './common'

/** The round is lost, for the computer, when it has no word left to ask. */
export interface ThinkFiveView extends CommonView<'think-five'>, FiveRows {
  /** How many words of the dictionary agree with the marks. */
  fits: number
  /** For each letter of the question, the mark that the earlier rows lead one to expect. */
  expected: Mark[]
}

export const thinkFiveContract = {
  setup: v.object({ mode: v.literal('think-five'), language: v.optional(text(20)) }),
  options: {},
  moves: [
    v.object({
      type: v.literal('marks'),
      marks: v.pipe(v.array(v.picklist(MARKS)), v.maxLength(4 * WORD_LENGTH)),
    }),
    UNDO,
  ],
  computerMoves: [
    v.object({ type: v.literal('ask-word'), text: text(10), fits: count }),
    v.object({ type: v.literal('no-word'), fits: count }),
    TOLD,
  ],
  habits: [],
  types: {} as { view: ThinkFiveView },
} as const satisfies GameContract
