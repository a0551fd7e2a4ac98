import type { GenericSchema } from 'valibot'
import type { Message } from '#catalogue/message'
import type { ContestLevels } from '#contract/app'
import type { Stage } from '#contract/beginner'
import type { TypeOf } from '#contract/games'
import type { KeptSecret } from '#contract/match'
import type { LoggedMove, Move } from '#contract/moves'
import type { Result } from '#contract/result'
import type { Review, Step } from '#contract/review'
import type { WordCheck } from '#contract/round'
import type { LeaderboardInfo } from '#contract/scores'
import type { OptionsOf, Settings, SettingsFor } from '#contract/settings'
import type { BoardView, ModeName, Setup } from '#contract/setup'
import type { Rival, Spread } from '#contract/statistics'
import type { Attempt } from '../words/progress/mastery'
import type { CodeFormat } from './challenge/symbols'
import type { Feat, WordStickers } from './collection'
import type { DealContext, WordRequest } from './dealing'
import type { Learning } from './learning'
import type { Services } from './services'
import type { Habit } from './training/habits'
import type { Puzzles } from './training/puzzle'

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
  /** If it moves one of the player's ratings: its `ratingKey`, the puzzle's rating, and a win's worth if below 1. */
  rated?: { key: string; puzzle: number; score?: number }
}

interface Coach<Mode extends ModeName, State, Jobs> {
  review(state: State, services: Services<Jobs>): Promise<Review<Mode>>
  /** Grades another guess in place of the one at `step`, counted from 0. */
  retry(
    state: State,
    step: number,
    text: string,
    services: Services<Jobs>,
  ): Promise<Result<Step<Mode>>>
}

/** The rules that every game has. None of them changes the state that it is given. */
interface Rules<Mode extends ModeName, Puzzle, State, Jobs> {
  puzzleSchema: GenericSchema<unknown, Puzzle>
  deal(
    setup: Setup<Mode>,
    context: DealContext,
    services: Services<Jobs>,
  ): Result<Puzzle> | Promise<Result<Puzzle>>
  start(puzzle: Puzzle): State
  /** It gets only the moves of its contract. A replay runs this alone, so it may need no data. */
  play(state: State, move: LoggedMove<Mode>): Result<State>
  view(state: State): BoardView<Mode>
  /** The fields of a setup that the page may see. Any other stays in the main process. */
  publicFields(setup: Setup<Mode>): (keyof Setup<Mode>)[]
  summary(state: State): RoundSummary
  chartName(chart: string): Message
  /** The setup that a player's remembered options make, and those of them that cannot apply. */
  options(settings: SettingsFor<Mode>): { setup: Setup<Mode>; unavailable: (keyof Settings)[] }
}

/** What a game may also be able to do. Other code asks for these, and never for a game's name. */
interface Abilities<Mode extends ModeName, State, Jobs, Learnt> {
  /** What choosing a reading stage sets. Any of these that a stage leaves out goes back to its default. */
  stages?: { [Each in Stage]?: Partial<OptionsOf<Mode>> }
  learning?: Learning<State, Learnt>
  wordStickers?: WordStickers<Mode, State>
  feats?: Feat<Mode, State>[]
  /** What its screens quote from the engine. */
  figures?(): TypeOf<Mode, 'figures'>
  /** Has its jobs load what the round will need, so that no move or review waits for it. */
  warmUp?(state: State, services: Services<Jobs>): Promise<void>
  /** May still refuse a move that `play` has accepted in this state. It is not asked in a replay. */
  checkMove?(state: State, move: Move<Mode>, services: Services<Jobs>): Promise<Result<null>>
  /** What a finished round still takes, such as an undo of the answer that ended it. */
  movesAfterEnd?: LoggedMove['type'][]
  /** The computer's move, if it is its turn. It is logged, so a replay needs no solver. */
  computerMove?(state: State, services: Services<Jobs>): Promise<LoggedMove<Mode> | null>
  /** The share of such rounds that the best play ends at each count of the spread's unit. */
  perfectPlay?(state: State, services: Services<Jobs>): Promise<number[]>
  /** Whose play that is, on a chart where it is not proven to be perfect. */
  rival?(chart: string): Rival
  /** Some rounds are `rated`. This names the rating of someone who plays in a language. */
  ratingKey?(language: string): string
  coach?: Coach<Mode, State, Jobs>
  /** What the steps of its reviews may show about a player. */
  habits?: Habit<Mode>[]
  puzzles?: Puzzles<Mode, State, Jobs>
  /** For the Rules page. */
  example?(word: ExampleWord): Example
  /** Compares the secret that the player says they had with their answers. It is then logged as `told`. */
  checkSecret?(state: State, typed: string): Result<WordCheck>
  /** The words that a setup is dealt from, if the computer picks one. */
  words?(setup: Setup<Mode>): WordRequest | null
  /** The option that chooses a list. It then holds the list's id, after the prefix. */
  listOption?: { name: keyof OptionsOf<Mode>; prefix: string }
  /** How the player has done with a list's word, as soon as there is anything to tell. */
  attempt?(state: State): Attempt | null
  /** The same setup, played with the built-in words of another language. */
  inLanguage?(setup: Setup<Mode>, language: string): Setup<Mode>
  /** The name of the picture that is on show. It would give the word away, so no view holds it. */
  picture?(state: State): string | undefined
  /** Every leaderboard of the game, and the id of the one that a setup plays for. */
  leaderboards?: { all: LeaderboardInfo[]; idFor(setup: Setup<Mode>): string | null }
  /** A person can choose the secret. */
  friend?: {
    choseSecret(setup: Setup<Mode>): boolean
    withSecret(setup: Setup<Mode>, secret: KeptSecret): Setup<Mode>
  }
  /** Its `deal` makes the day's puzzle from `context.day`. */
  daily?: {
    setup: Setup<Mode>
    title(date: string): Message
    /** For a game with a puzzle of the day in each language, which `inLanguage` chooses. */
    languageOf?(setup: Setup<Mode>): string
  }
  clock?: ContestLevels
  match?: ContestLevels & {
    /** Keeps only the options that are the same for every player. */
    fairSetup(setup: Setup<Mode>): Result<Setup<Mode>>
    /** The score on a scale that is the same at every level, for players at different ones. */
    evenScore(state: State): number
  }
  /** Teams can take turns on one round, under the options that are fair in a match. */
  teams?: ContestLevels & {
    /** What each guess so far has earned. */
    points(state: State): number[]
  }
  /** The setup with which a friend plays this finished round's puzzle, in any game with a code. */
  challenge?(state: State): Setup | null
  code?: {
    /** A setup is written in the first format that can hold it. */
    formats: CodeFormat<Setup<Mode>>[]
    /** Adds what a code leaves out to stay short. */
    complete?(setup: Setup<Mode>, context: DealContext): Promise<Setup<Mode>>
  }
}

/** One game, as a table of functions. */
export type Game<Mode extends ModeName, Puzzle, State, Jobs = object, Learnt = unknown> = Rules<
  Mode,
  Puzzle,
  State,
  Jobs
> &
  Abilities<Mode, State, Jobs, Learnt>

/** A game as other code sees it, which hands back only the states and setups that are its own. */
export type AnyGame = Omit<Game<ModeName, unknown, unknown>, 'publicFields'> & {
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
