import * as v from 'valibot'
import { refuse, type Result } from '#contract/result'
import type { Move } from '#contract/round'
import { count, text } from './schemas'

const playerMoves = [
  v.object({ type: v.literal('guess'), text: text(1000) }),
  v.object({ type: v.literal('answer'), answer: v.picklist(['higher', 'lower', 'correct']) }),
  v.object({ type: v.literal('positions'), positions: v.pipe(v.array(count), v.maxLength(60)) }),
  v.object({ type: v.literal('undo') }),
  v.object({ type: v.literal('clue') }),
  v.object({ type: v.literal('hint') }),
  v.object({ type: v.literal('give-up') }),
] as const

const computerMoves = [
  v.object({ type: v.literal('ask-number'), number: count }),
  v.object({ type: v.literal('ask-letter'), letter: text(1), fits: count }),
  v.object({ type: v.literal('suggest'), letter: text(1) }),
  v.object({ type: v.literal('dodge'), word: text(60), fits: count }),
] as const

export const moveSchema: v.GenericSchema<unknown, Move> = v.variant('type', playerMoves)
export const loggedMoveSchema = v.variant('type', [...playerMoves, ...computerMoves])

export type LoggedMove = v.InferOutput<typeof loggedMoveSchema>

export function wrongMove(): Result<never> {
  return refuse('wrong-move', 'That move does not belong in this game.')
}

export function nothingToUndo(): Result<never> {
  return refuse('nothing-to-undo', 'There is no answer to take back yet.')
}
