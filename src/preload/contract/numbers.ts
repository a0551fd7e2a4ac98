import * as v from 'valibot'
import { rangeSchema, type Range } from './range'
import type { Span } from './review'

export const LEVELS = ['baby', 'classic', 'intermediate', 'advanced', 'nostradamus'] as const
export type Level = (typeof LEVELS)[number]

export const levelSchema = v.picklist([...LEVELS, 'custom'])

/** The range is read only when the level is `custom`. */
export const numberChoiceSchema = v.object({
  level: v.optional(levelSchema),
  range: v.optional(rangeSchema),
})
export type NumberChoice = v.InferOutput<typeof numberChoiceSchema>

export type Direction = 'higher' | 'lower'
export type Answer = Direction | 'correct'

export interface NumberTurn {
  guess: number
  answer: Answer
}

/** Numbers that still fit, and how many answers were false if the secret is one of them. */
export type FittingSpan = Span & { lies: 0 | 1 }

/** What both number games show, whoever guesses. Its numbers are counts of the range's steps. */
export interface NumberBoard {
  range: Range
  /** From the lowest number that fits to the highest. With a lie, some in between may be out. */
  possible: Span
  fitting: FittingSpan[]
  /** How many numbers fit. */
  fits: number
  history: NumberTurn[]
  oneLie: boolean
  /** Which answer was the lie, once the round is over. */
  lieAt?: number
  /** Where the view's `secret` lies on the line. */
  secretAt?: number
}

export interface LevelInfo {
  id: Level
  name: Wording
  range: Span
  par: number
  /** Par when the computer may lie once; null where it may not. */
  liePar: number | null
  hardcore: { lives: number; odds: number } | null
}
