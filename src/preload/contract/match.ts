import type { Player } from './players'
import type { Setup } from './setup'

export const MATCH_LIMITS = { minPlayers: 2, maxPlayers: 6, maxRounds: 10 } as const

export interface MatchSetup {
  players: string[]
  rounds: number
  keeper: 'computer' | 'players'
  game: Setup
  /** By player, the id of a level of their own. With any, all points are evened out. */
  levels?: Record<string, string>
}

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
