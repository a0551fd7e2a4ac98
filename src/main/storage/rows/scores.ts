import * as v from 'valibot'
import { amount, count, date, flag, id, moment } from '#contract/schemas'
import { mode, rowId } from './fields'

const performance = { guesses: count, score: count, timeMs: amount }

export const scoreRow = v.object({
  id,
  mode,
  board: id,
  initials: id,
  at: moment,
  signedAt: v.optional(moment),
  ...performance,
})
export type ScoreRow = v.InferOutput<typeof scoreRow>

export const bestRow = v.object({ id: rowId, mode, board: id, playerId: id, ...performance })
export type BestRow = v.InferOutput<typeof bestRow>

export const dailyRow = v.object({
  id: rowId,
  mode,
  playerId: id,
  date,
  /** Of a daily word. English if absent. */
  language: v.optional(id),
  won: v.boolean(),
  guesses: count,
  trail: v.string(),
  /** It was played after its day. */
  late: flag,
})
