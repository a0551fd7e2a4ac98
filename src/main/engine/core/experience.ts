import * as v from 'valibot'
import { id } from '#contract/schemas'
import { firstRating, ratingAfter, ratingSchema, type Rating } from './rating'
import { summaryOf, viewOf, type Round } from './round'

/** Release 1 had twelve levels, from the easiest words to the hardest. */
const OLD_LEVELS = { first: 1000, apart: 70 }

/** How far a player has come. It is derived from their rounds, so it needs no merging. */
export const experienceSchema = v.object({
  /** By a game's `ratingKey`. */
  ratings: v.record(id, ratingSchema),
})
export type Experience = v.InferOutput<typeof experienceSchema>

export const NO_EXPERIENCE: Experience = { ratings: {} }

/** The old level is from release 1, which had only English hangman. */
export function ratingIn({ ratings }: Experience, key: string, oldLevel: number): Rating {
  const old = key === 'en' ? OLD_LEVELS.first + OLD_LEVELS.apart * oldLevel : undefined
  return ratings[key] ?? firstRating(old)
}

export function experienceAfter(
  experience: Experience,
  round: Round,
  date: string,
  oldLevel: number,
): Experience {
  const { rated } = summaryOf(round)
  const won = viewOf(round).status === 'won'
  if (!rated) return experience
  const { key, puzzle, score = Number(won) } = rated
  const own = ratingAfter(ratingIn(experience, key, oldLevel), { puzzle, score, date })
  return { ...experience, ratings: { ...experience.ratings, [key]: own } }
}
