import * as v from 'valibot'
import { MATCH_LIMITS } from '#contract/match'
import { COLOURS } from '#contract/players'
import { count, id } from '#contract/schemas'
import { setupSchema } from '#contract/setup'
import { MODE_NAMES, MODES } from '../engine/modes'
import { recordSchema } from '../engine/round'
import { totalsSchema } from '../engine/totals'

const mode = v.picklist(MODE_NAMES)
const moment = v.pipe(v.string(), v.isoTimestamp())
const date = v.pipe(v.string(), v.isoDate())
const amount = v.pipe(v.number(), v.finite(), v.minValue(0))
const performance = { guesses: count, score: count, timeMs: amount }

export const scoreRow = v.object({ id, mode, board: id, initials: id, at: moment, ...performance })

export const bestRow = v.object({ id, mode, board: id, playerId: id, ...performance })

export const playerRow = v.object({
  id,
  name: v.string(),
  initials: id,
  colour: v.picklist(COLOURS),
  rung: count,
  /** When the name was last set. Empty for the player that the game starts with. */
  namedAt: v.string(),
})

/** One row for each player, game and computer, so that backups merge without counting twice. */
export const totalsRow = v.object({
  id,
  mode,
  playerId: id,
  lastRound: id,
  at: moment,
  ...totalsSchema.entries,
})

export const recentRow = v.object({
  id,
  mode,
  playerId: id,
  at: moment,
  date,
  record: recordSchema,
  /** Its skill has been added to the totals, or never will be. */
  graded: v.boolean(),
  /** It is in the chart of guesses against perfect play. */
  charted: v.boolean(),
})

export const dailyRow = v.object({
  id,
  mode,
  playerId: id,
  date,
  won: v.boolean(),
  guesses: count,
  trail: v.string(),
})

export const listRow = v.object({
  id,
  name: v.string(),
  language: id,
  /** Changes whenever the words do. */
  edition: id,
  at: moment,
  words: v.pipe(
    v.array(v.object({ word: v.string(), clue: v.optional(v.string()) })),
    v.nonEmpty(),
  ),
})

export const deckRow = v.object({
  id,
  edition: id,
  size: count,
  seed: count,
  dealt: count,
  missed: v.array(count),
})

export const dealtRow = v.object({ id, pass: count })

/** A round, with who plays it, for how long they have, and on what occasion. */
export const activeRoundRow = v.object({
  /** The slot that it is kept in. */
  id,
  roundId: id,
  mode,
  playerId: id,
  record: recordSchema,
  elapsedMs: amount,
  daily: v.optional(date),
  match: v.optional(v.object({ id, turn: count })),
  clock: v.optional(
    v.object({
      solved: count,
      guesses: count,
      helped: v.boolean(),
      previous: v.optional(v.object({ secret: v.union([v.string(), count]), won: v.boolean() })),
    }),
  ),
  outcome: v.optional(
    v.object({
      score: count,
      best: v.optional(v.picklist(['first', 'beaten'])),
      signed: v.boolean(),
    }),
  ),
})

export const matchEntries = {
  players: v.pipe(v.array(id), v.maxLength(100)),
  rounds: count,
  keeper: v.picklist(['computer', 'players']),
  game: v.pipe(
    setupSchema,
    v.check((setup) => MODES[setup.mode].match !== undefined),
  ),
}

export const matchRow = v.object({
  id,
  ...matchEntries,
  players: v.pipe(matchEntries.players, v.minLength(MATCH_LIMITS.minPlayers)),
  points: v.array(count),
})

export const deviceRow = v.object({
  id,
  origin: id,
  window: v.optional(
    v.object({
      x: v.number(),
      y: v.number(),
      width: amount,
      height: amount,
      maximized: v.boolean(),
      fullScreen: v.boolean(),
    }),
  ),
})

export type PlayerRow = v.InferOutput<typeof playerRow>
export type ScoreRow = v.InferOutput<typeof scoreRow>
export type RecentRow = v.InferOutput<typeof recentRow>
export type ListRow = v.InferOutput<typeof listRow>
export type DeckRow = v.InferOutput<typeof deckRow>
export type ActiveRoundRow = v.InferOutput<typeof activeRoundRow>
export type MatchRow = v.InferOutput<typeof matchRow>
export type DeviceRow = v.InferOutput<typeof deviceRow>
