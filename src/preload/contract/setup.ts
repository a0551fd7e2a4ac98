import type { Span } from './review'

export const LEVELS = ['baby', 'classic', 'intermediate', 'advanced', 'nostradamus'] as const
export type Level = (typeof LEVELS)[number]

export const DIFFICULTIES = ['rising', 'easy', 'medium', 'hard'] as const
export type Difficulty = (typeof DIFFICULTIES)[number]

export interface NumberChoice {
  level?: Level | 'custom'
  /** Read only when the level is `custom`. */
  range?: Span
}

/** Ways to play a game in which the player guesses. */
interface Occasion {
  daily?: boolean
  clock?: boolean
}

export interface GuessNumberSetup extends NumberChoice, Occasion {
  mode: 'guess-number'
  hardcore?: boolean
  /** Set by a friend, as a number or as typed. */
  secret?: number | string
}

export interface ThinkNumberSetup extends NumberChoice {
  mode: 'think-number'
  oneLie?: boolean
}

export interface HangmanSetup extends Occasion {
  mode: 'hangman'
  strict?: boolean
  evil?: boolean
  difficulty?: Difficulty
  /** A built-in category. Absent for all of them. */
  category?: string
  /** The id of one of the player's own lists. */
  list?: string
  /** Deal only that list's missed words. */
  missed?: boolean
  /** Set by a friend, as are the clue and the language. */
  word?: string
  clue?: string
  language?: string
}

export interface ThinkWordSetup {
  mode: 'think-word'
  length: number
}

export type Setup = GuessNumberSetup | ThinkNumberSetup | HangmanSetup | ThinkWordSetup
export type GuessingSetup = GuessNumberSetup | HangmanSetup
export type ModeName = Setup['mode']
