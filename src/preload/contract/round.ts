import type { BoardView, Setup } from './setup'

/** The length of a run against the clock. */
export const CLOCK_MS = 120_000

/** What a finished round earned. */
export interface Outcome {
  score?: number
  best?: 'first' | 'beaten'
  /** Present when the round moved the player's rating, which is `unsettled` in their first rounds. */
  rating?: { now: number; change: number; unsettled?: boolean }
  /** The name of the picture that the round earned, and whether the album lacked it until now. */
  sticker?: string
  isNewSticker?: boolean
  /** Present when the round is on a leaderboard. */
  entry?: { place: number; initials: string; signed: boolean }
}

export interface ClockView {
  leftMs: number
  paused: boolean
  solved: number
  /** The puzzle before this one. */
  previous?: { secret: number | string; won: boolean }
}

export interface ListProgress {
  position: number
  size: number
  missed: number
  /** Each missed word has been tried again, and missed again. */
  isStuck?: true
  mastered: number
  /** Once the round is over: whether its own word is among them. */
  isWordMastered?: boolean
}

/** One thing to do after a round: start another, or go to a screen. */
export type FollowUp = { label: Wording } & (
  { setup: Setup } | { screen: 'match' | 'daily' | 'challenge' }
)

export type RoundView = BoardView & {
  id: string
  /** The setup without any secret: what Play again starts, and what names the board. */
  setup: Setup
  /** Whether a person chose the secret. */
  byFriend: boolean
  ranked: boolean
  /** The round is not over, and its stopwatch stands still. */
  paused: boolean
  /** Whether `review` and `challengeCode` have anything to give. Both wait for the end. */
  reviewable: boolean
  shareable: boolean
  playerId: string
  /** The address of the picture on show, which does not name the word. */
  picture?: string
  outcome?: Outcome
  /** The date of a daily puzzle, as YYYY-MM-DD. */
  daily?: string
  /** That day was already past. */
  late?: boolean
  clock?: ClockView
  list?: ListProgress
  inMatch: boolean
  /** The obvious one first. Empty until the round is over. */
  next: FollowUp[]
}

/** A finished daily, to look at. One restored from a backup of release 1 may have no round. */
export interface PastDaily {
  secret: RoundView['secret']
  round?: RoundView
}

/** How a player's answers square with the word that they say they had. */
export interface WordCheck {
  word: string
  /** Absent for a secret that is no word, such as a combination. */
  language?: string
  mismatches: Wording[]
  /** In a game of rows: those that were answered wrongly, from 0. */
  rows?: number[]
  /** The answers were true, so this computer will know the word next time. */
  remembered: boolean
}
