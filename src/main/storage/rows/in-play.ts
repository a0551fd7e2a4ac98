import * as v from 'valibot'
import { MATCH_LIMITS, matchSetupSchema } from '#contract/match'
import { amount, count, date, flag, id } from '#contract/schemas'
import { setupSchema } from '#contract/setup'
import { teamsSetupSchema } from '#contract/teams'
import { GAMES } from '../../engine/games'
import { recordSchema } from '../../engine/core/round'
import { mode, rowId } from './fields'

/** A round, with who plays it, for how long they have, and in what contest. */
export const activeRoundRow = v.object({
  /** The slot that it is kept in. */
  id: rowId,
  roundId: id,
  mode,
  playerId: id,
  record: recordSchema,
  elapsedMs: amount,
  daily: v.optional(date),
  /** The daily was taken up after its day. */
  late: flag,
  match: v.optional(v.object({ id, turn: count })),
  clock: v.optional(
    v.object({
      solved: count,
      guesses: count,
      helped: v.boolean(),
      previous: v.optional(
        v.object({ secret: v.union([v.string(), v.number()]), won: v.boolean() }),
      ),
    }),
  ),
  outcome: v.optional(
    v.object({
      score: count,
      best: v.optional(v.picklist(['first', 'beaten'])),
      rating: v.optional(v.object({ now: count, change: v.number(), unsettled: flag })),
      sticker: v.optional(id),
      isNewSticker: flag,
      signed: v.boolean(),
    }),
  ),
})
export type ActiveRoundRow = v.InferOutput<typeof activeRoundRow>

/** The match's turn. While it is shown, it is the current round whoever the current player is. */
export const turnRow = v.object({ ...activeRoundRow.entries, shown: v.boolean() })

export const matchRow = v.object({
  id,
  ...matchSetupSchema.entries,
  players: v.pipe(matchSetupSchema.entries.players, v.minLength(MATCH_LIMITS.minPlayers)),
  game: v.pipe(
    setupSchema,
    v.check((setup) => GAMES[setup.mode].match !== undefined),
  ),
  points: v.array(count),
})
export type MatchRow = v.InferOutput<typeof matchRow>

export const teamsRow = v.object({
  id,
  mode,
  setup: teamsSetupSchema,
  /** What each guess earned in the rounds before this one. */
  earlier: v.array(v.array(count)),
  /** The secrets of those rounds. */
  asked: v.optional(v.array(v.string())),
  roundId: id,
  record: recordSchema,
})
export type TeamsRow = v.InferOutput<typeof teamsRow>
