import type { ModeName } from './setup'

/**
 * How many past days can still be played. A language's words come round again after 366 days, so
 * an older day would give away one that is soon to come.
 */
export const PAST_DAYS = 180

export interface DailyResult {
  /** YYYY-MM-DD */
  date: string
  mode: ModeName
  /** Of a daily word that is not English. */
  language?: string
  won: boolean
  guesses: number
  /** It was played after its day, and so is no part of a streak. */
  late?: boolean
  /** One symbol for each guess, giving nothing away. */
  trail: string
  /** Spoiler-free text for a chat. */
  share: Wording
}

export interface DailyView {
  today: string
  /** The earliest date that can still be played. */
  earliest: string
  streak: number
  bestStreak: number
  results: DailyResult[]
  /** The modes whose puzzle of today has been begun and not finished. */
  begun: ModeName[]
}
