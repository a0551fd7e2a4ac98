import type { ModeName } from './setup'

export interface DailyResult {
  /** YYYY-MM-DD */
  date: string
  mode: ModeName
  /** Of a daily word that is not English. */
  language?: string
  won: boolean
  guesses: number
  /** Spoiler-free text for a chat. */
  share: Wording
}

export interface DailyView {
  today: string
  streak: number
  bestStreak: number
  results: DailyResult[]
  /** The modes whose puzzle of today has been begun and not finished. */
  begun: ModeName[]
}
