import * as v from 'valibot'
import { amount, count, date, id, moment } from '#contract/schemas'
import { recordSchema } from '../../engine/core/round'
import { totalsSchema } from '../../engine/core/totals'
import { studySchema } from '../../engine/core/training/study'
import { mode, rowId } from './fields'

/** A finished round. Its id is `player/page/round`. */
export const roundRow = v.object({
  id: rowId,
  roundId: id,
  /** How many rounds the player had finished before it, on the computer where it was played. */
  number: count,
  mode,
  playerId: id,
  at: moment,
  date,
  record: recordSchema,
  daily: v.optional(date),
  /** The coach's marks. Absent until it has looked, and empty if it had none to give. */
  grade: v.optional(v.object({ skill: v.optional(amount), perfect: v.optional(v.array(amount)) })),
  /** It was played in release 1, so old totals may hold it. */
  old: v.optional(v.boolean()),
})
export type RoundRow = v.InferOutput<typeof roundRow>

/** What release 1 had summed up for one player, game and computer. It kept only 30 rounds. */
export const oldTotalsRow = v.object({
  id: rowId,
  mode,
  playerId: id,
  at: moment,
  ...totalsSchema.entries,
  /** The rounds that these totals count already: by id, and any from before a moment. */
  holds: v.array(id),
  holdsAllBefore: v.string(),
})
export type OldTotalsRow = v.InferOutput<typeof oldTotalsRow>

/** What a player's rounds add up to. Its reader checks the rest, and can do without it. */
export const statisticsRow = v.object({ id })

/** It has the id of its row in the table of rounds. */
export const studyRow = v.object({ id: rowId, playerId: id, at: moment, ...studySchema.entries })
export type StudyRow = v.InferOutput<typeof studyRow>

/** The first answer to a puzzle. Release 2 kept only `mistake`, `at` and `right`. */
export const drillRow = v.object({
  id: rowId,
  /** Set if the puzzle was one of the player's own mistakes. */
  mistake: v.optional(rowId),
  at: moment,
  right: v.boolean(),
  /** How many answers came before it, on the computer where it was given. */
  number: v.optional(count),
  kind: v.optional(id),
  steps: v.optional(count),
})
export type DrillRow = v.InferOutput<typeof drillRow>
