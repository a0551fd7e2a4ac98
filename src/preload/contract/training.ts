import type { NumberTurn } from './numbers'
import type { NumberStep, Span, WordStep } from './review'

export const HABITS = ['edge', 'ruled-out', 'rare-letters', 'category'] as const
export type HabitId = (typeof HABITS)[number]

/** How often a habit showed, of the guesses in which it could have. */
export interface Evidence {
  shown: number
  chances: number
}

export interface HabitView {
  id: HabitId
  lately: Evidence
  /** Present once the habit has gone: how it was at its worst. */
  before?: Evidence
}

export interface TrainingView {
  /** How many of the player's mistakes are waiting, and how many there are in all. */
  due: number
  mistakes: number
  habits: HabitView[]
}

/** Only the answers so far, for a player who has to work out what is left. */
export interface Recall {
  range: Span
  answers: NumberTurn[]
}

/** A position to make one guess in. */
export interface TrainingPuzzle {
  /** It comes from one of the player's own rounds. */
  own: boolean
  position: Pick<NumberStep, 'before' | 'lie'> | Pick<WordStep, 'position'> | Recall
}

export interface TrainingVerdict {
  right: boolean
  step: NumberStep | WordStep
}
