import rate from 'glicko2-lite'
import * as v from 'valibot'
import { amount, count, date } from '#contract/schemas'
import type { RatingView } from '#contract/statistics'

/** Players and puzzles share Elo's scale: whoever is 400 points ahead wins ten rounds for one. */
const TENFOLD = 400
const LOWEST = 400

export const AVERAGE_WORD = 1200

/** The share of rounds that a puzzle at the player's level is meant to be won in. */
const AIMED_CHANCE = 3 / 4

/** Nothing is known of a newcomer. The volatility is above a chess player's, as children learn fast. */
const NEWCOMER = { rating: 1000, deviation: 700, volatility: 0.09 }
/** With a greater deviation, a rating is still finding its level. */
const SETTLED_DEVIATION = 150
/** A puzzle's rating is an estimate too, but play does not change it. */
const PUZZLE_DEVIATION = 50
/** Each point of deviation beyond that of a regular player makes the next puzzle a point harder. */
const STRETCH = { fromDeviation: 90, most: 300 }
const MOST_POINTS = 60

/** Glicko-2's three numbers, and how they came about. */
export const ratingSchema = v.object({
  rating: amount,
  deviation: amount,
  volatility: amount,
  rounds: count,
  /** What the last round did to the rating on show. */
  change: v.number(),
  /** After evenly spaced rounds, and after the latest. */
  history: v.array(v.object({ round: count, date, rating: count, deviation: count })),
})
export type Rating = v.InferOutput<typeof ratingSchema>

export interface RatedResult {
  /** The puzzle's rating. */
  puzzle: number
  /** 1 for a win and 0 for a loss. A game in which nearly all win gives less for a slow win. */
  score: number
  /** YYYY-MM-DD. It only labels the history. */
  date: string
}

/** How far ahead a side has to be to win that share of rounds. */
export function leadFor(chance: number): number {
  return TENFOLD * Math.log10(chance / (1 - chance))
}

/** Where nearly all rounds are won: a win in `good` guesses or fewer scores 1, and each more takes a share. */
export function scoreOfWin(guesses: number, good: number, allowed: number): number {
  return Math.min(1, (allowed + 1 - guesses) / (allowed + 1 - good))
}

export function firstRating(rating = NEWCOMER.rating): Rating {
  return { ...NEWCOMER, rating, rounds: 0, change: 0, history: [] }
}

/** Each round is a rating period of its own, so only the order of rounds counts, and no clock. */
export function ratingAfter(before: Rating, { puzzle, score, date }: RatedResult): Rating {
  const next = rate(before.rating, before.deviation, before.volatility, [
    [puzzle, PUZZLE_DEVIATION, score],
  ])
  const rating = Math.max(LOWEST, next.rating)
  const rounds = before.rounds + 1
  const spacing = 2 ** Math.ceil(Math.log2(Math.ceil(rounds / MOST_POINTS)))
  const point = { round: rounds, date, rating: Math.round(rating), deviation: Math.round(next.rd) }
  return {
    rating,
    deviation: next.rd,
    volatility: next.vol,
    rounds,
    change: point.rating - Math.round(before.rating),
    history: [...before.history.filter(({ round }) => (round - 1) % spacing === 0), point],
  }
}

/** The rating that these results lead to, oldest first. */
export function ratingFrom(results: readonly RatedResult[], first = firstRating()): Rating {
  return results.reduce(ratingAfter, first)
}

export function isSettled({ deviation }: Pick<Rating, 'deviation'>): boolean {
  return deviation <= SETTLED_DEVIATION
}

/**
 * The rating of the puzzle to deal next: one that is won three times in four. While the player's
 * level is in doubt it is harder, since an easy win would say little about them.
 */
export function aimFor({ rating, deviation }: Rating): number {
  const stretch = Math.min(STRETCH.most, Math.max(0, deviation - STRETCH.fromDeviation))
  return rating - leadFor(AIMED_CHANCE) + stretch
}

export function ratingView(own: Rating): RatingView {
  return { now: Math.round(own.rating), settled: isSettled(own), history: own.history }
}
