import * as v from 'valibot'
import { count, id } from '#contract/schemas'
import { summaryOf, viewOf, type Round } from './round'
import { firstRating, ratingAfter } from './rating'

/** How far a player has come. It is derived from their rounds, so it needs no merging. */
export const experienceSchema = v.object({
  /** By a game's `ratingKey`. `change` is what the last rated round did. */
  ratings: v.record(id, v.object({ rating: count, change: v.number(), rounds: count })),
  beginnerWins: count,
})
export type Experience = v.InferOutput<typeof experienceSchema>

export const NO_EXPERIENCE: Experience = { ratings: {}, beginnerWins: 0 }

/** The old level is from release 1, which had only English hangman. */
export function ratingIn({ ratings }: Experience, key: string, oldLevel: number): number {
  return ratings[key]?.rating ?? firstRating(key === 'en' ? oldLevel : 0)
}

export function experienceAfter(
  experience: Experience,
  round: Round,
  oldLevel: number,
): Experience {
  const { rated, beginner } = summaryOf(round)
  const won = viewOf(round).status === 'won'
  if (beginner && won) return { ...experience, beginnerWins: experience.beginnerWins + 1 }
  if (!rated) return experience
  const before = ratingIn(experience, rated.key, oldLevel)
  const rounds = experience.ratings[rated.key]?.rounds ?? 0
  const rating = ratingAfter(before, rounds, rated.puzzle, won)
  const own = { rating, change: rating - before, rounds: rounds + 1 }
  return { ...experience, ratings: { ...experience.ratings, [rated.key]: own } }
}
