import type { Span } from '#contract/review'

// Spans hold up to 2^32 numbers, which is more than the 32-bit operators can count.

export interface Answered {
  guess: number
  /** Where the secret lies, seen from the guess. */
  answer: 'higher' | 'lower'
}

export function sizeOf({ min, max }: Span): number {
  return Math.max(0, max - min + 1)
}

/** An optimal guess, both at worst and on average. */
export function middleOf({ min, max }: Span): number {
  return Math.floor((min + max) / 2)
}

/** What is left after an answer: empty (min > max) if it is impossible, and never wider. */
export function narrow({ min, max }: Span, { guess, answer }: Answered): Span {
  return answer === 'higher'
    ? { min: Math.max(min, guess + 1), max }
    : { min, max: Math.min(max, guess - 1) }
}

/** How many secrets perfect play can find: one with the first guess, two with the second, ... */
export function reach(guesses: number): number {
  return 2 ** guesses - 1
}

/** The most guesses that perfect play ever needs. */
export function par(size: number): number {
  let guesses = 0
  while (reach(guesses) < size) guesses++
  return guesses
}

/** The chance that perfect play finds the secret before the lives run out. */
export function winChance(size: number, lives: number): number {
  return Math.min(1, reach(lives) / size)
}

/** The share of secrets that perfect play finds with each number of guesses, from none. */
export function perfectShares(size: number): number[] {
  const foundBy = (guesses: number): number => Math.min(size, reach(Math.max(0, guesses)))
  return Array.from(
    { length: par(size) + 1 },
    (_, guesses) => (foundBy(guesses) - foundBy(guesses - 1)) / size,
  )
}

/** The guesses that perfect play needs, added up over every secret. */
export function totalGuesses(size: number): number {
  const worst = par(size)
  return worst * (size + 1) - reach(worst)
}
