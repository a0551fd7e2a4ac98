import type { TypeOf } from './games'
import type { ModeName } from './setup'

/** Whole numbers from `min` to `max`, both included. */
export type Span = { min: number; max: number }

/** What every game's coach says of a guess. */
export interface Grade {
  /** 0 to 100: the choice, judged by what was known then. 100 for every tie with the best. */
  skill: number
  /** 0 to 100: the outcome against what was to be expected, with 50 as neither. */
  luck: number
  /** One plain sentence. It never names the best guess, so that the move can be tried again. */
  advice: Wording
  /** Weak enough to be worth trying again. */
  mistake: boolean
  /** What carries over to the next round. */
  lesson?: Wording
  /** The lesson points to the best guess, so it is kept back with it. */
  lessonSpoils?: boolean
}

/** The marks of a guess, or of a round, that is not graded. */
export const UNGRADED = { skill: 50, luck: 50 }

/** One guess of a review: its grade, and a detail that only its game reads. */
export type Step<Mode extends ModeName = ModeName> = Grade & TypeOf<Mode, 'detail'>

export interface Review<Mode extends ModeName = ModeName, ItsStep = Step<Mode>> {
  mode: Mode
  /** What the first release told its two coaches apart by. */
  kind?: 'number' | 'word'
  steps: ItsStep[]
  /** False where there was no real choice, or nothing to judge by. Skill and luck then say nothing. */
  graded: boolean
  skill: number
  luck: number
  /** What the coach could not know. */
  notes: Wording[]
}
