import * as v from 'valibot'
import { count, flag, id, text } from '#contract/schemas'

const SALTS = 2 ** 15

export const puzzleSchema = v.object({
  /** In evil hangman, only the length of this word counts. */
  word: text(1000),
  /** Within its list, if that is not the word itself. */
  wordId: v.optional(v.string()),
  clue: v.optional(v.string()),
  /** The name of a bundled picture. It comes with the answer, unless it is free. */
  picture: v.optional(id),
  language: id,
  source: v.string(),
  caption: v.optional(v.string()),
  lives: count,
  strict: v.boolean(),
  evil: v.boolean(),
  freeClue: v.boolean(),
  freePicture: flag,
  multiplier: count,
  /** The word's rating, in a round that moves the player's. */
  rating: v.optional(count),
  /** The beginner's game: the only keys to choose from. */
  offeredKeys: v.optional(v.array(id)),
  /** Absent in rounds of release 1, which have to replay as they were judged then. */
  fairVerdicts: flag,
})
export type Puzzle = v.InferOutput<typeof puzzleSchema>

export function saltOf({ word }: Puzzle): number {
  return [...word].reduce((salt, letter) => (salt * 31 + letter.charCodeAt(0)) % SALTS, 0)
}
