import * as v from 'valibot'
import { count, flag, id } from '#contract/schemas'
import { puzzleWordSchema } from '../../words/puzzle-word'

const SALTS = 2 ** 15

export const puzzleSchema = v.object({
  // In evil hangman only the word's length counts. A picture comes with the answer, unless it is free.
  ...puzzleWordSchema.entries,
  lives: count,
  strict: v.boolean(),
  evil: v.boolean(),
  freeClue: v.boolean(),
  freePicture: flag,
  multiplier: count,
  /** The word's rating, in a round that moves the player's. */
  rating: v.optional(count),
  /** Set if the category is kept back. It is the rating for a player who never asks. */
  ratingWithoutCategory: v.optional(count),
  /** The beginner's game: the only keys to choose from. */
  offeredKeys: v.optional(v.array(id)),
  /** The beginner hears the word, and builds it. */
  spoken: flag,
  /** Absent in rounds of release 1, which have to replay as they were judged then. */
  fairVerdicts: flag,
})
export type Puzzle = v.InferOutput<typeof puzzleSchema>

export function saltOf({ word }: Puzzle): number {
  return [...word].reduce((salt, letter) => (salt * 31 + letter.charCodeAt(0)) % SALTS, 0)
}
