import * as v from 'valibot'

export const PAPER_SIZES = ['A4', 'Letter'] as const

/** A longer list is printed in parts of this many words. */
export const WORDS_PER_PART = 60

export const pageSchema = v.object({
  size: v.picklist(PAPER_SIZES),
  landscape: v.optional(v.boolean()),
})
export type Page = v.InferOutput<typeof pageSchema>

export interface SheetWord {
  word: string
  clue?: string
  /** Each character, and whether the missing-letters sheet leaves it out. */
  letters: { letter: string; missing: boolean }[]
}

export interface WordSearch {
  /** In reading order: a row starts on the right where the script does. */
  rows: { letter: string; inWord: boolean }[][]
  /** Each word, and the cells that it starts and ends in, counted from 0. */
  words: { word: string; from: [row: number, column: number]; to: [row: number, column: number] }[]
}

export interface Worksheets {
  name: string
  /** For a sheet that must not show the words: the name, unless that does. */
  caption?: string
  language: string
  direction: 'ltr' | 'rtl'
  /** How many words the whole list has. */
  size: number
  words: SheetWord[]
  searches: WordSearch[]
  /** Words too long or too short to hide in a grid. */
  unsearchable: string[]
  /** The whole list as its test asks it, to be read aloud. Empty if it is too long for a test. */
  script: { word: string; spellings: string[]; sentence?: string }[]
}
