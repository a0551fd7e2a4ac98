import type { AppEvent, Catalogue, Overview, Snapshot } from './app'
import type { BackupPreview, Matches } from './backup'
import type {
  NamedFile,
  OpenedResults,
  PupilChanges,
  Register,
  RegisterPreview,
  Week,
  WeekChanges,
} from './class'
import type { DailyView } from './daily'
import type { ExampleFrame } from './example'
import type { KeptSecret, MatchSetup, MatchView } from './match'
import type { Move } from './moves'
import type { Page, Worksheets } from './paper'
import type { PinStatus } from './pin'
import type { Player, PlayerDraft } from './players'
import type { ListReport, Period, PracticeList } from './progress'
import type { Result } from './result'
import type { NumberStep, Review, Span, WordStep } from './review'
import type { PastDaily, RoundView, WordCheck } from './round'
import type { Leaderboard } from './scores'
import type { Settings } from './settings'
import type { ModeName, Setup } from './setup'
import type { Statistics } from './statistics'
import type { TeamsSetup, TeamsView } from './teams'
import type { HabitId, TrainingPuzzle, TrainingVerdict, TrainingView } from './training'
import type { WordListDraft, WordListFile, WordListPreview, WordListSummary } from './word-lists'

/** Every call, by what it takes and what a successful result holds. */
export interface Calls {
  snapshot(): Snapshot
  /** The part of the snapshot that the menu needs. */
  overview(): Overview
  /** The messages in the language of the screens. */
  catalogue(): Catalogue
  changeSettings(changes: Partial<Settings>): Settings
  dismissNotice(id: string): null
  /** Reads the two ends of a custom range as typed. */
  readRange(from: string, to: string): Span

  /** Replaces any round in progress. With `abandon`, a begun one counts as lost once the new one is dealt. */
  startRound(setup: Setup, atStake?: 'abandon'): RoundView
  /** Starts a round with the current player's remembered options. */
  startGame(mode: ModeName, atStake?: 'abandon'): RoundView
  /** A round played for show, which changes nothing. Empty if the mode has none. */
  example(mode: ModeName): ExampleFrame[]
  /** The begun round that starting another would replace. */
  roundAtStake(): RoundView | null
  returnToRound(): RoundView
  play(move: Move): RoundView
  currentRound(): RoundView | null
  pause(): RoundView | null
  resume(): RoundView | null
  /** After the computer has lost at guessing the player's word. */
  tellWord(word: string): WordCheck

  review(roundId: string): Review
  retryMove(roundId: string, step: number, text: string): NumberStep | WordStep

  /** For the round just won. Resolves once the score is on disk. */
  signScore(initials: string): RoundView
  /** Puts initials on the score as they are typed, so that leaving loses none. */
  draftInitials(initials: string): RoundView
  leaderboard(setup: Setup): Leaderboard
  clearBoard(setup: Setup): Leaderboard

  savePlayer(player: PlayerDraft): Player
  deletePlayer(id: string): null
  statistics(playerId: string): Statistics
  /** With `monthsBack`, the results are only this month's and those of so many before it. */
  daily(monthsBack?: number): DailyView
  pastDaily(mode: ModeName, date: string): PastDaily

  startMatch(setup: MatchSetup): MatchView
  currentMatch(): MatchView | null
  playTurn(secret?: KeptSecret): RoundView
  endMatch(): null

  training(): TrainingView
  /** A set of one-guess puzzles. With a habit, a drill for it. */
  startTraining(habit?: HabitId): TrainingPuzzle[]
  answerTraining(puzzle: number, text: string): TrainingVerdict

  /** Teams share one round, which counts for no player and replaces nobody's own. */
  startTeams(setup: TeamsSetup): TeamsView
  currentTeams(): TeamsView | null
  playTeams(move: Move): TeamsView
  nextTeamsRound(): TeamsView
  endTeams(): null

  /** Puzzles for one part of a list, counted from 0. The same seed gives the same puzzles. */
  worksheets(listId: string, part: number, seed: number): Worksheets
  /** Prints the screen on show. False if cancelled. */
  print(page: Page): boolean
  /** Asks where to save the screen on show, and gives the file's name, or null if cancelled. */
  savePdf(name: string, page: Page): string | null

  /** The code of a setup that names its secret, or else of the round just finished. */
  challengeCode(setup?: Setup): string
  startChallenge(code: string, atStake?: 'abandon'): RoundView

  previewWordList(file: WordListFile): WordListPreview
  /**
   * The same as JSON, with its messages not yet written out. As one text, a long list reaches the
   * page in half the time.
   */
  previewAsJson(file: WordListFile): string
  wordLists(): WordListSummary[]
  wordList(id: string): WordListDraft
  practiceLists(): PracticeList[]
  /** Without a group it has every player, and with an empty one those who are in none. */
  listReport(listId: string, period?: Period, group?: string): ListReport
  saveWordList(list: WordListDraft): WordListSummary
  /** Gives the list back, so that saving it again undoes the deletion. */
  deleteWordList(id: string): WordListDraft
  deletedWordLists(): WordListSummary[]
  putBackWordList(id: string): WordListSummary
  emptyBin(): null

  previewRegister(register: Register): RegisterPreview
  /** Gives the number added. Those who are here already are passed over. */
  addPupils(register: Register, changes: PupilChanges): number
  changePupils(ids: string[], changes: PupilChanges): null
  deletePupils(ids: string[]): null
  thisWeek(): Week
  saveWeek(changes: WeekChanges): Week
  openClassFile(bytes: Uint8Array): Week
  openResults(files: NamedFile[]): OpenedResults[]

  /** Players whom `matches` leaves out are matched by identity, then by name. */
  previewBackup(bytes: Uint8Array, matches?: Matches): BackupPreview
  restoreBackup(bytes: Uint8Array, matches?: Matches): BackupPreview
  undoRestore(): null

  pinStatus(): PinStatus
  /** From then on, guarded calls are refused with `pin-needed` until `unlock` is given the PIN. */
  setPin(pin: string): null
  removePin(): null
  unlock(pin: string): null
  lock(): null
  /** Removes a forgotten PIN, once the reset folder has been made. */
  resetPin(): null

  /** These ask where to save, and give the file's name, or null if cancelled. */
  exportBackup(): string | null
  exportClass(group?: string): string | null
  exportResults(): string | null
  exportBoards(): string | null
  exportReport(listId: string, period?: Period, group?: string): string | null
  exportWordList(id: string): string | null
  copyText(text: string): null
  /** While the page holds a list that is not saved, closing asks first. */
  markListDrafts(state: 'saved' | 'unsaved'): null
  quit(): null
}

export type Call = keyof Calls

export type Bridge = {
  [Name in Call]: (...args: Parameters<Calls[Name]>) => Promise<Result<ReturnType<Calls[Name]>>>
} & {
  /** Returns a function that stops listening. */
  onEvent(listener: (event: AppEvent) => void): () => void
}

/** The main process's side of some or all of the calls. */
export type Handlers<Names extends Call = Call> = {
  [Name in Names]: (
    ...args: Parameters<Calls[Name]>
  ) => Result<ReturnType<Calls[Name]>> | Promise<Result<ReturnType<Calls[Name]>>>
}
