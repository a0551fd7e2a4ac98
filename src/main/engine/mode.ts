import type { GenericSchema } from 'valibot'
import type { Result } from '#contract/result'
import type { NumberStep, Review, WordReview, WordStep } from '#contract/review'
import type { BoardView } from '#contract/round'
import type { BoardInfo } from '#contract/scores'
import type { HangmanSetup, Setup } from '#contract/setup'
import type { Spread } from '#contract/statistics'
import type { LoggedMove } from './moves'
import type { Random } from './random'
import type { WordGame } from './words/solver/coach'
import type { Knowledge } from './words/solver/knowledge'

export interface DealtWord {
  word: string
  clue?: string
  language: string
  /** The name of its category or list. */
  source: string
}

/** What the world outside the engine lends to a deal. */
export interface Supplies {
  random: Random
  /** The local date, as days since 1970. */
  day: number
  /** How far the player has climbed in the rising hangman challenge. */
  rung: number
  drawWord(setup: HangmanSetup): Result<DealtWord>
}

/** The word solver, which needs the dictionary and so answers from another thread. */
export interface Mind {
  chooseLetter(knowledge: Knowledge): Promise<{ letter: string; fits: number }>
  hintLetter(knowledge: Knowledge, evil: boolean): Promise<string>
  dodge(knowledge: Knowledge, guess: string, salt: number): Promise<{ word: string; fits: number }>
  reviewWord(game: WordGame): Promise<WordReview>
  regradeWord(game: WordGame, step: number, guess: string): Promise<WordStep>
}

/** What a round is worth, and where it falls in the statistics. */
export interface Tally {
  /** Zero unless the player guessed and won. */
  score: number
  /** The secret was revealed, or a hint was taken. */
  helped: boolean
  spread: Pick<Spread, 'name' | 'unit'> & { count: number }
  /** One symbol for each guess, giving nothing away. */
  trail: string
}

interface Coach<State> {
  review(state: State, mind: Mind): Promise<Review>
  retry(
    state: State,
    step: number,
    text: string,
    mind: Mind,
  ): Promise<Result<NumberStep | WordStep>>
}

/** One game, as a table of functions. None of them changes the state that it is given. */
export interface Mode<ItsSetup extends Setup = Setup, Puzzle = unknown, State = unknown> {
  setupSchema: GenericSchema<unknown, ItsSetup>
  puzzleSchema: GenericSchema<unknown, Puzzle>
  deal(setup: ItsSetup, supplies: Supplies): Result<Puzzle>
  start(puzzle: Puzzle): State
  play(state: State, move: LoggedMove): Result<State>
  /** Whether it will call on the `Mind`, which is then woken ahead of time. */
  needsMind?: boolean
  /** The computer's move, if it is its turn. It is logged, so a replay needs no solver. */
  computerMove?(state: State, mind: Mind): Promise<LoggedMove | null>
  view(state: State): BoardView
  tally(state: State): Tally
  /** The share of such rounds that the best play ends at each count of the spread's unit. */
  perfectPlay?(state: State, mind: Mind): Promise<number[]>
  /** The setup with which a friend plays this finished round's puzzle. */
  challenge(state: State): Setup | null
  coach?: Coach<State>
  /** Every leaderboard of the mode, and the id of the one that a setup plays for. */
  boards?: { all: BoardInfo[]; idFor(setup: ItsSetup): string | null }
}
