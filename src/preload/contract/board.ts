import type { Direction } from './numbers'

/** From the guesser's side. */
export type Status = 'playing' | 'won' | 'lost'

/** What the board of every mode shows. */
export interface CommonView<Mode extends string> {
  mode: Mode
  status: Status
  guesses: number
  lives: number | null
  maxLives: number | null
  /** The level, category or list, in words. */
  subtitle: Wording
  /** Whether the coach can be asked for a hint. */
  hintOnOffer?: boolean
  hint?: Direction
  question?: number | string
  pattern?: (string | null)[]
  secret?: number | string
}
