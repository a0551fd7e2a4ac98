import type { GenericSchema } from 'valibot'
import type { Message } from '#catalogue/message'
import type { ContestLevels } from '#contract/app'
import type { KeptSecret } from '#contract/match'
import type { Result } from '#contract/result'
import type { NumberStep, Review, WordStep } from '#contract/review'
import type { WordCheck } from '#contract/round'
import type { LeaderboardInfo } from '#contract/scores'
import type { Settings } from '#contract/settings'
import type { BoardView, Setup } from '#contract/setup'
import type { Spread } from '#contract/statistics'
import type { HabitId, TrainingPuzzle } from '#contract/training'
import type { CodeFormat } from './challenge/symbols'
import type { DealContext, WordRequest } from './dealing'
import type { LoggedMove } from './moves'
import type { Random } from './random'
import type { Habit } from './training/habits'
import type { Attempt } from '../words/progress/mastery'
import type { WordSolver } from '../words/word-solver'
import type { Move } from '#contract/moves'

/** What a round is worth, and where it falls in the statistics. */
export interface RoundSummary {
  /** Zero unless the player guessed and won. */
  score: number
  /** The secret was revealed, or a hint was taken. */
  helped: boolean
  /** The id of the chart that it belongs in, and its place there. */
  spread: { chart: string; unit: Spread['unit']; count: number }
  /** One symbol for each guess, giving nothing away. */
  trail: string
  /** If it moves the player's rating in a language: the rating of its word. */
  rated?: { language: string; word: number }
  /** It was the beginner's game. */
  beginner?: boolean
}

interface Coach<State> {
  review(state: State, solver: WordSolver): Promise<Review>
  retry(
    state: State,
    step: number,
    text: string,
    solver: WordSolver,
  ): Promise<Result<NumberStep | WordStep>>
}

/** For a mode with a coach. */
export interface Training<ItsSetup, State> {
  habits: Habit[]
  /** What fresh positions at a player's level are dealt from. */
  setup(options: Settings): ItsSetup
  /** A guess that leads on to such a position. Null where no real choice is left. */
  leadIn(state: State, solver: WordSolver, random: Random): Promise<string | null>
  /** What the player had before them at a step, less any help with the habit being practised. */
  position(state: State, step: number, habit?: HabitId): TrainingPuzzle['position']
}

/** The rules that every mode has. None of them changes the state that it is given. */
interface Rules<ItsSetup, Puzzle, State> {
  puzzleSchema: GenericSchema<unknown, Puzzle>
  deal(setup: ItsSetup, context: DealContext): Result<Puzzle> | Promise<Result<Puzzle>>
  start(puzzle: Puzzle): State
  play(state: State, move: LoggedMove): Result<State>
  view(state: State): BoardView
  /** The fields of a setup that the page may see. Any other stays in the main process. */
  publicFields(setup: ItsSetup): (keyof ItsSetup)[]
  summary(state: State): RoundSummary
  chartName(chart: string): Message
  /** The setup that a player's remembered options make, and those of them that cannot apply. */
  options(settings: Settings): { setup: ItsSetup; unavailable: (keyof Settings)[] }
}

/** What a mode may also be able to do. Other code asks for these, and never for a mode's name. */
interface Abilities<ItsSetup, State> {
  /** It will call on the solver, which is then woken ahead of time. */
  usesSolver?: boolean
  /** The answer that ended a round can be taken back like any other. */
  undoesEnding?: boolean
  /** The computer's move, if it is its turn. It is logged, so a replay needs no solver. */
  computerMove?(state: State, solver: WordSolver): Promise<LoggedMove | null>
  /** The share of such rounds that the best play ends at each count of the spread's unit. */
  perfectPlay?(state: State, solver: WordSolver): Promise<number[]>
  /** Some of its rounds are `rated`. */
  ratesPlayers?: boolean
  coach?: Coach<State>
  training?: Training<ItsSetup, State>
  /** For the Rules page. */
  example?(word: ExampleWord): Example
  /** Compares the secret that the player says they had with the answers that they gave. */
  checkSecret?(state: State, typed: string): Result<WordCheck>
  /** The words that a setup is dealt from, if the computer picks one. */
  words?(setup: ItsSetup): WordRequest | null
  /** How the player has done with a list's word, as soon as there is anything to tell. */
  attempt?(state: State): Attempt | null
  /** The same setup, played with the built-in words of another language. */
  inLanguage?(setup: ItsSetup, language: string): ItsSetup
  /** The name of the picture that is on show. It would give the word away, so no view holds it. */
  picture?(state: State): string | undefined
  /** Every leaderboard of the mode, and the id of the one that a setup plays for. */
  leaderboards?: { all: LeaderboardInfo[]; idFor(setup: ItsSetup): string | null }
  /** A person can choose the secret. */
  friend?: {
    choseSecret(setup: ItsSetup): boolean
    withSecret(setup: ItsSetup, secret: KeptSecret): ItsSetup
  }
  daily?: { setup: ItsSetup; title(date: string): Message }
  clock?: ContestLevels
  match?: ContestLevels & {
    /** Keeps only the options that are the same for every player. */
    fairSetup(setup: ItsSetup): Result<ItsSetup>
    /** The score on a scale that is the same at every level, for players at different ones. */
    evenScore(state: State): number
  }
  /** Teams can take turns on one round, under the options that are fair in a match. */
  teams?: ContestLevels & {
    /** What each guess so far has earned. */
    points(state: State): number[]
  }
  /** The setup with which a friend plays this finished round's puzzle, in any mode with a code. */
  challenge?(state: State): Setup | null
  code?: {
    /** A setup is written in the first format that can hold it. */
    formats: CodeFormat<ItsSetup>[]
    /** Adds what a code leaves out to stay short. */
    complete?(setup: ItsSetup, context: DealContext): Promise<ItsSetup>
  }
}

/** One game, as a table of functions. */
export type Game<ItsSetup extends Setup, Puzzle, State> = Rules<ItsSetup, Puzzle, State> &
  Abilities<ItsSetup, State>

/** A mode as other code sees it, which hands back only the states and setups that are its own. */
export type AnyGame = Omit<Game<Setup, unknown, unknown>, 'publicFields'> & {
  publicFields(setup: Setup): string[]
}

/** An everyday word, for an example that needs one. */
export interface ExampleWord {
  word: string
  language: string
}

/** A short round that shows the rules. The engine plays it as it would any other. */
export interface Example<View extends BoardView = BoardView> {
  setup: Setup
  /** What the player knows before the first move. */
  opening: Message
  nextMove(view: View): { move: Move; caption: Message }
}
