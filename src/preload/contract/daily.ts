import type { GuessingSetup } from './setup'

export interface DailyResult {
  /** YYYY-MM-DD */
  date: string
  mode: GuessingSetup['mode']
  won: boolean
  guesses: number
  /** Spoiler-free text for a chat. */
  share: string
}

export interface DailyView {
  today: string
  streak: number
  bestStreak: number
  results: DailyResult[]
}
