import type { Span } from './review'
import type { ModeName, Setup } from './setup'

export type Direction = 'higher' | 'lower'
export type Answer = Direction | 'correct'

export type Move =
  | { type: 'guess'; text: string }
  | { type: 'answer'; answer: Answer }
  | { type: 'positions'; positions: number[] }
  | { type: 'undo' }
  | { type: 'clue' }
  | { type: 'hint' }
  | { type: 'give-up' }

/** From the guesser's side. */
export type Status = 'playing' | 'won' | 'lost'

interface CommonView<Mode extends ModeName> {
  mode: Mode
  status: Status
  guesses: number
  lives: number | null
  maxLives: number | null
  /** The level, category or list, in words. */
  subtitle: string
  /** Whether the coach can be asked for a hint. */
  hintOnOffer?: boolean
  hint?: Direction
  question?: number | string
  pattern?: (string | null)[]
  secret?: number | string
}

export interface NumberTurn {
  guess: number
  answer: Answer
}

export interface GuessNumberView extends CommonView<'guess-number'> {
  range: Span
  possible: Span
  history: (NumberTurn & { ruledOut: boolean })[]
  par: number
  /** The coach's hint, until the next guess. */
  suggestion?: number
}

export interface ThinkNumberView extends CommonView<'think-number'> {
  range: Span
  possible: Span
  fits: number
  history: NumberTurn[]
  par?: number
  oneLie: boolean
  /** Which answer was the lie, once the number is found. */
  lieAt?: number
}

export interface Tile {
  /** Null for a blank. */
  glyph: string | null
  state: 'blank' | 'given' | 'found' | 'missed'
}

export interface Key {
  key: string
  label: string
  state: 'unused' | 'hit' | 'miss'
}

export interface WordTurn {
  /** As shown: a capital letter or a whole word. */
  guess: string
  /** How many blanks it filled. */
  found: number
}

export interface HangmanView extends CommonView<'hangman'> {
  tiles: Tile[]
  keys: Key[]
  history: WordTurn[]
  language: string
  strict: boolean
  evil: boolean
  clue?: string
  /** Whether a clue is there to be asked for. */
  clueOnOffer: boolean
  suggestion?: string
  lostBy?: 'lives' | 'repeat' | 'giving-up'
  /** Evil only, once over: a word that still fitted after each guess, and how many did. */
  dodges?: (WordTurn & { word: string; fits: number })[]
}

export interface ThinkWordView extends CommonView<'think-word'> {
  tiles: Tile[]
  history: WordTurn[]
  fits: number
}

export type BoardView = GuessNumberView | ThinkNumberView | HangmanView | ThinkWordView

/** What a finished round earned. */
export interface Outcome {
  score?: number
  best?: 'first' | 'beaten'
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
}

export type RoundView = BoardView & {
  id: string
  /** The setup without any secret: what Play again starts, and what names the board. */
  setup: Setup
  /** Whether a person chose the secret. */
  byFriend: boolean
  ranked: boolean
  /** Whether `review` and `challengeCode` have anything to give. Both wait for the end. */
  reviewable: boolean
  shareable: boolean
  playerId: string
  outcome?: Outcome
  /** The date of a daily puzzle, as YYYY-MM-DD. */
  daily?: string
  clock?: ClockView
  list?: ListProgress
  inMatch: boolean
}

/** How a player's answers square with the word that they say they had. */
export interface WordCheck {
  word: string
  mismatches: string[]
}
