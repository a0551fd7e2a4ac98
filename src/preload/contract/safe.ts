import * as v from 'valibot'
import type { Mark } from './marks'

export const SAFE_LEVELS = ['small', 'classic', 'digits', 'large'] as const
export const safeLevelSchema = v.picklist(SAFE_LEVELS)
export type SafeLevel = (typeof SAFE_LEVELS)[number]

/** What a level's combinations are made of. A combination is written as its symbols, as `1123`. */
export interface Safe {
  places: number
  symbols: string
  /** A symbol may be used more than once. */
  repeats: boolean
  /** How many tries a player has. */
  tries: number
  /** The best play that is known never needs more. */
  par: number
}

export const SAFES: Record<SafeLevel, Safe> = {
  small: { places: 3, symbols: '1234', repeats: true, tries: 8, par: 4 },
  classic: { places: 4, symbols: '123456', repeats: true, tries: 10, par: 5 },
  digits: { places: 4, symbols: '0123456789', repeats: false, tries: 10, par: 7 },
  large: { places: 5, symbols: '12345678', repeats: true, tries: 12, par: 7 },
}

/** What a win in par scores. */
export const PAR_POINTS = 100

/** How many symbols of a try are in the right place, and how many more are right but misplaced. */
export interface Pegs {
  exact: number
  near: number
}

export interface SafeAnswer extends Pegs {
  /** For a beginner, who is told about each place. */
  marks?: Mark[]
}

/** A try with its answer. */
export interface SafeRow extends SafeAnswer {
  guess: string
}

/** All that a guesser knows. */
export interface SafePosition {
  level: SafeLevel
  /** Tries are marked place by place. */
  byPlace: boolean
  history: SafeRow[]
}
