import type { AppEvent } from './app'
import type { Caller } from './calls/call'
import { backupCalls } from './calls/backups'
import { classroomCalls } from './calls/classroom'
import { contestCalls } from './calls/contests'
import { libraryCalls } from './calls/library'
import { playCalls } from './calls/play'
import { recordCalls } from './calls/records'
import { screenCalls } from './calls/screens'
import { trainingCalls } from './calls/training'
import type { Result } from './result'

export const DECLARATIONS = {
  ...backupCalls,
  ...classroomCalls,
  ...contestCalls,
  ...libraryCalls,
  ...playCalls,
  ...recordCalls,
  ...screenCalls,
  ...trainingCalls,
}

export type Call = keyof typeof DECLARATIONS
export const CALLS = Object.keys(DECLARATIONS) as Call[]

type TypesOf<Name extends Call> = NonNullable<(typeof DECLARATIONS)[Name]['types']>
export type ArgsOf<Name extends Call> = TypesOf<Name>['args']
type ResultOf<Name extends Call> = Result<TypesOf<Name>['answer']>

/** The calls that one kind of caller may make. */
export type CallBy<Who extends Caller> = {
  [Name in Call]: (typeof DECLARATIONS)[Name]['who'] extends Who ? Name : never
}[Call]

export type Bridge = {
  [Name in Call]: (...args: ArgsOf<Name>) => Promise<ResultOf<Name>>
} & {
  /** Returns a function that stops listening. */
  onEvent(listener: (event: AppEvent) => void): () => void
}

/** The main process's side of some or all of the calls. */
export type Handlers<Names extends Call = Call> = {
  [Name in Names]: (...args: ArgsOf<Name>) => ResultOf<Name> | Promise<ResultOf<Name>>
}

/** The calls that need a dialog, the clipboard or the app itself. */
export type DesktopCall =
  | 'exportBackup'
  | 'exportBoards'
  | 'exportClass'
  | 'exportReport'
  | 'exportResults'
  | 'exportWordList'
  | 'print'
  | 'savePdf'
  | 'copyText'
  | 'quit'
