import * as v from 'valibot'

/** How much of a word is the player's own work, easiest first. */
export const SCAFFOLDS = ['unscramble', 'gaps', 'whole'] as const
export type Scaffold = (typeof SCAFFOLDS)[number]

/** Where the blank is in a clue that is a sentence. */
export const BLANK = '___'

/** One of the player's own lists or a starter list, with how the current player stands in it. */
export interface PracticeList {
  id: string
  name: Wording
  language: string
  size: number
  /** Only a starter list has these: whom it is for, what sets it apart, and its first few words. */
  age?: number
  /** A school year, or a level of a published list. */
  stage?: Wording
  topic?: string
  examples?: string[]
  tried: number
  mastered: number
  due: number
}

const date = v.optional(v.pipe(v.string(), v.isoDate()))

/** Local dates as YYYY-MM-DD, both included. An end that is left out is open. */
export const periodSchema = v.object({ from: date, to: date })
export type Period = v.InferOutput<typeof periodSchema>

export const MASTERIES = ['mastered', 'shaky', 'not-tried'] as const
export type Mastery = (typeof MASTERIES)[number]

/** One pupil and one word. Mastery is as it stood when the period ended; the rest is within it. */
export interface ReportCell {
  word: string
  mastery: Mastery
  tries: number
  /** How many of the tries went wrong, and how many had a hint. */
  misses: number
  helped: number
  /** The latest first, each once. */
  misspellings: string[]
}

export interface ListReport {
  name: Wording
  language: string
  /** The hardest first. Every player's words are in this order. */
  words: { word: string; mastered: number }[]
  /** How many of a very long list's easiest or untried words are left out. */
  omitted: number
  /** Those who need help most come first. */
  players: {
    playerId: string
    name: Wording
    group?: string
    mastered: number
    words: ReportCell[]
  }[]
}
