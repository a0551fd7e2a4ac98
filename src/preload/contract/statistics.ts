import type { BoardView, ModeName } from './setup'

/** Of the games whose boards name a level. */
export type Level = Extract<BoardView, { level: string }>['level']

/** Whose play a chart shows beside the player's. Only what is proven best is called perfect. */
export type Rival = 'perfect' | 'computer' | 'coach'

/** How often a round took each count of guesses or misses, beside the best play's share. */
export interface Spread {
  name: Wording
  unit: 'guesses' | 'misses'
  /** Of the rounds that were won, indexed by the count. */
  counts: number[]
  lost: number
  perfect: number[]
  rival: Rival
}

/** A rating and how it came about. */
export interface RatingView {
  now: number
  /** Enough has been played for it to be trusted. */
  settled: boolean
  /** Oldest first, and thinned evenly if long. The true level is likely within `deviation` of each. */
  history: { round: number; date: string; rating: number; deviation: number }[]
}

export interface GameStatistics {
  mode: ModeName
  played: number
  /** Rounds that the guesser won without help. */
  won: number
  streak: number
  bestStreak: number
  /** In a game that rates its players. */
  rating?: number
  ratingView?: RatingView
  /** Of the words that the rating is for. */
  ratedLanguage?: string
  /** One sentence on what the latest rounds show, in a game that the player guesses in. */
  improvement?: Wording
  spreads: Spread[]
  /** Oldest first. A period is a date, or a month for older play. */
  skill: { period: string; skill: number }[]
}

export interface RecentRound {
  id: string
  mode: ModeName
  subtitle: Wording
  won: boolean
  /** The secret was revealed or a hint was taken, so a win does not count as one. */
  helped: boolean
  /** It is today's daily, which the current player has yet to finish, so it has no `secret`. */
  withheld?: boolean
  guesses: number
  /** The coach's mark, once it has given one. */
  skill?: number
  secret?: number | string
  level?: Level
  at: string
  reviewable: boolean
}

export interface Statistics {
  games: GameStatistics[]
  /** The latest of each game, newest first. */
  recent: RecentRound[]
}
