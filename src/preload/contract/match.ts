import * as v from 'valibot'
import type { Player } from './players'
import { count, id } from './schemas'
import { setupSchema, type Setup } from './setup'

export const MATCH_LIMITS = { minPlayers: 2, maxPlayers: 6, maxRounds: 10 } as const

export const matchSetupSchema = v.object({
  players: v.pipe(v.array(id), v.maxLength(100)),
  rounds: count,
  keeper: v.picklist(['computer', 'players']),
  /** By player, the id of a level of their own. With any, all points are evened out. */
  levels: v.optional(v.pipe(v.record(id, id), v.maxEntries(100))),
  game: setupSchema,
})
export type MatchSetup = v.InferOutput<typeof matchSetupSchema>

/** What a player who keeps the secret types in. */
export interface KeptSecret {
  text: string
  clue?: string
}

export interface Standing {
  player: Player
  points: number
  turns: number
  /** Players who tie share a place. */
  place: number
}

export interface MatchView {
  setup: MatchSetup
  standings: Standing[]
  /** Absent once the match is over. */
  turn?: { round: number; guesser: Player; keeper?: Player; begun: boolean; game: Setup }
}
