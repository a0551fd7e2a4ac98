import type { Setup } from './setup'

export interface LeaderboardEntry {
  id: string
  initials: string
  guesses: number
  score: number
  timeMs: number
  /** An ISO timestamp. */
  at: string
}

export interface LeaderboardInfo {
  id: string
  group: Wording
  name: Wording
  /** What the board is ordered by. */
  measure: 'guesses' | 'score' | 'solved'
  setup: Setup
  /** Of the words, on a board of a word game. */
  language?: string
}

export interface Leaderboard extends LeaderboardInfo {
  entries: LeaderboardEntry[]
  /** The active player's personal best. */
  best?: Pick<LeaderboardEntry, 'guesses' | 'score' | 'timeMs'>
}
