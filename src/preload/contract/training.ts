import { CONTRACTS, type Contracts, type TypeOf } from './games'
import type { ModeName } from './setup'

export type HabitId<Mode extends ModeName = ModeName> = Contracts[Mode]['habits'][number]
export const HABITS: HabitId[] = Object.values(CONTRACTS).flatMap(({ habits }) => [...habits])

/** What a set is kept to: the drill for one habit, or the puzzles of one game. */
export type Focus = HabitId | ModeName
export const FOCUSES: Focus[] = [...HABITS, ...(Object.keys(CONTRACTS) as ModeName[])]

export const SHEET_LEVELS = ['beginner', 'easy', 'medium', 'hard'] as const
export type SheetLevel = (typeof SHEET_LEVELS)[number]

/** How often a habit showed, of the guesses in which it could have. */
export interface Evidence {
  shown: number
  chances: number
}

export interface HabitView {
  id: HabitId
  lately: Evidence
  /** Whether it showed, in each of the last rounds that could show it. The oldest comes first. */
  rounds: boolean[]
  /** Present once the habit has gone: how it was at its worst. */
  before?: Evidence
}

export interface TrainingView {
  /** How many of the player's mistakes are waiting. */
  due: number
  habits: HabitView[]
  /** Enough rounds have been seen for a habit to have shown. */
  watched: boolean
  /** The games that have puzzles for this player. */
  games: ModeName[]
  /** The puzzle rating after evenly spaced answers, and after the latest. */
  ratings: number[]
  solved: number
  /** The most steps of reasoning in a puzzle that was solved. */
  longest: number
  /** The last seven days, ending with today. */
  week: { date: string; solved: number }[]
}

/** What a player knows before a guess. Only its game reads it. */
export type Position<Mode extends ModeName = ModeName> = TypeOf<Mode, 'position'>

/** All that a puzzle shows. Only its game reads it. */
export type PuzzleBoard<Mode extends ModeName = ModeName> = TypeOf<Mode, 'puzzle'>

/** One step on the way to a puzzle's answer. */
export interface Reason {
  sentences: Wording[]
  /** The rows of the board that it is about, from 0. */
  rows?: number[]
  /** What each place may still hold after it. Empty where nothing is known. */
  known?: string[]
}

export interface TrainingPuzzle {
  mode: ModeName
  /** It comes from one of the player's own rounds. */
  own: boolean
  question: Wording
  position: PuzzleBoard
  /** How many steps of reasoning it needs. */
  steps: number
}

export interface Solution {
  /** A right answer, as it is typed. */
  answer: string
  /** The same in words. */
  label: Wording
  reasoning: Reason[]
}

export interface TrainingVerdict extends Solution {
  right: boolean
  /** What is wrong with a wrong answer. */
  flaw?: Wording
  /** The puzzle rating after this answer, once the player has one. */
  rating?: number
}

/** A puzzle for paper, where the key is printed with it. */
export type SheetPuzzle = TrainingPuzzle & Solution
