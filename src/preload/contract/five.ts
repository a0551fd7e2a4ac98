import type { Mark } from './marks'

// What the two games of five letters share.

export const WORD_LENGTH = 5
export const TRIES = 6

export interface FiveRow {
  /** In lower case, with the accents that it was written with. */
  guess: string
  marks: Mark[]
}

export interface FiveRows {
  language: string
  history: FiveRow[]
}

/** The ways in which a word can go against a row. */
export type Oversight = 'moved' | 'left-out' | 'ruled-out' | 'too-many' | 'same-place'
