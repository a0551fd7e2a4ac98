import type { Span } from '#contract/review'

/** A guess of perfect play, and the one before it. */
export interface Branch {
  guess: number
  from?: number
}

/** The first rows of the tree are few enough to be drawn whole. */
const ROWS_DRAWN = 8

const middleOf = ({ min, max }: Span): number => Math.floor((min + max) / 2)

/** How many numbers so many guesses can tell apart. */
export const reachOf = (guesses: number): number => 2 ** guesses - 1

export function parOf({ min, max }: Span): number {
  return (max - min + 1).toString(2).length
}

/** The guesses that halving may make, in a row for the first, a row for the second and so on. */
export function rowsOf(range: Span): Branch[][] {
  const rows: Branch[][] = []
  const grow = (span: Span, depth: number, from?: number): void => {
    if (span.min > span.max || depth === ROWS_DRAWN) return
    const guess = middleOf(span)
    rows[depth] ??= []
    rows[depth].push({ guess, from })
    grow({ min: span.min, max: guess - 1 }, depth + 1, guess)
    grow({ min: guess + 1, max: span.max }, depth + 1, guess)
  }
  grow(range, 0)
  return rows
}

/** The guesses with which halving finds one number of the span. */
export function pathTo(number: number, span: Span): number[] {
  const guess = middleOf(span)
  if (guess === number) return [guess]
  const left = number < guess ? { ...span, max: guess - 1 } : { ...span, min: guess + 1 }
  return [guess, ...pathTo(number, left)]
}
