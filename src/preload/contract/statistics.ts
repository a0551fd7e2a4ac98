import type { ModeName } from './setup'

/** How often a round took each count of guesses or misses, beside the best play's share. */
export interface Spread {
  name: Wording
  unit: 'guesses' | 'misses'
  /** Indexed by the count. */
  counts: number[]
  perfect: number[]
}

export interface GameStatistics {
  mode: ModeName
  played: number
  /** Rounds that the guesser won. */
  won: number
  streak: number
  bestStreak: number
  spreads: Spread[]
  /** Oldest first. A period is a date, or a month for older play. */
  skill: { period: string; skill: number }[]
}

export interface RecentRound {
  id: string
  mode: ModeName
  subtitle: Wording
  won: boolean
  guesses: number
  secret?: number | string
  at: string
  reviewable: boolean
}

export interface Statistics {
  games: GameStatistics[]
  recent: RecentRound[]
}
