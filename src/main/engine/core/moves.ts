import * as v from 'valibot'
import { message } from '#catalogue/message'
import { moveSchema } from '#contract/moves'
import { refuse, type Result } from '#contract/result'
import { count, text } from '#contract/schemas'

const computerMoves = [
  v.object({ type: v.literal('ask-number'), number: count }),
  v.object({
    type: v.literal('ask-letter'),
    letter: text(1),
    fits: count,
    spelling: v.optional(text(60)),
  }),
  v.object({ type: v.literal('suggest'), letter: text(20) }),
  v.object({ type: v.literal('dodge'), word: text(60), fits: count }),
] as const

export const loggedMoveSchema = v.variant('type', [...moveSchema.options, ...computerMoves])

export type LoggedMove = v.InferOutput<typeof loggedMoveSchema>

export function wrongMove(): Result<never> {
  return refuse('wrong-move', message('round.wrong-move'))
}

export function nothingToUndo(): Result<never> {
  return refuse('nothing-to-undo', message('round.nothing-to-undo'))
}
