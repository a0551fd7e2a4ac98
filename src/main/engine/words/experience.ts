import * as v from 'valibot'
import { count, id } from '#contract/schemas'
import { summaryOf, viewOf, type Round } from '../core/round'
import { firstRating, ratingAfter } from './rating'

/** How far a player has come with words. It is derived from their rounds, so it needs no merging. */
export const experienceSchema = v.object({
  /** By the language of the words. `change` is what the last rated round did. */
  ratings: v.record(id, v.object({ rating: count, change: v.number(), rounds: count })),
  beginnerWins: count,
})
export type Experience = v.InferOutput<typeof experienceSchema>

export const NO_EXPERIENCE: Experience = { ratings: {}, beginnerWins: 0 }

/** The rung is from release 1, whose words were all English. */
export function ratingIn({ ratings }: Experience, language: string, rung: number): number {
  return ratings[language]?.rating ?? firstRating(language === 'en' ? rung : 0)
}

export function experienceAfter(experience: Experience, round: Round, rung: number): Experience {
  const { rated, beginner } = summaryOf(round)
  const won = viewOf(round).status === 'won'
  if (beginner && won) return { ...experience, beginnerWins: experience.beginnerWins + 1 }
  if (!rated) return experience
  const before = ratingIn(experience, rated.language, rung)
  const rounds = experience.ratings[rated.language]?.rounds ?? 0
  const rating = ratingAfter(before, rounds, rated.word, won)
  const own = { rating, change: rating - before, rounds: rounds + 1 }
  return { ...experience, ratings: { ...experience.ratings, [rated.language]: own } }
}
