import { CONTRACTS, type Contracts, type TypeOf } from './games'
import type { Step } from './review'
import type { ModeName } from './setup'

export type HabitId<Mode extends ModeName = ModeName> = Contracts[Mode]['habits'][number]
export const HABITS: HabitId[] = Object.values(CONTRACTS).flatMap(({ habits }) => [...habits])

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
  /** How many of the player's mistakes are waiting. */
  due: number
  habits: HabitView[]
}

/** What a player knows before a guess. Only its game reads it. */
export type Position<Mode extends ModeName = ModeName> = TypeOf<Mode, 'position'>

/** A position to make one guess in. */
export interface TrainingPuzzle {
  mode: ModeName
  /** It comes from one of the player's own rounds. */
  own: boolean
  position: Position
}

export interface TrainingVerdict {
  right: boolean
  step: Step
}
