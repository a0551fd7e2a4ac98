import type { Span } from '#contract/review'
import { contains } from '../../../numbers/range'
import { sizeOf, totalGuesses } from '../../../numbers/solver/halving'

// The optimum is the fewest guesses on average, with perfect play afterwards. A guess that reaches
// it also gives the best chance of winning with any number of lives, so one yardstick serves both
// kinds of round. The chance of winning alone would teach nothing: with 4 lives for 1,000 numbers,
// 8 ties with 500. The last life is the exception: no answer can be used after it, so every
// number that is still possible is as good as any other.

/** What the player knew before a guess. */
export interface Position {
  span: Span
  /** Counting the guess about to be made; null for no limit. */
  lives: number | null
}

export const MISTAKE_BELOW = 70
/** Poor as an edge is, it can still hit, so it stays above a guess that was ruled out. */
export const EDGE_SKILL = 5
/** Rounding must not pass a near miss off as a tie, even among four billion numbers. */
const NEAR_MISS_SKILL = 99

/** Whether some possible guesses are better than others. */
export function offersChoice({ span, lives }: Position): boolean {
  return sizeOf(span) > 2 && lives !== 1
}

/** Places a guess between the best one and the worst one that was possible, an edge. */
export function skillOf(position: Position, guess: number): number {
  const { span } = position
  if (!contains(span, guess)) return 0
  if (!offersChoice(position)) return 100
  const best = totalGuesses(sizeOf(span)) - sizeOf(span)
  const waste = totalAfter(span, guess) - best
  if (waste === 0) return 100
  const worstWaste = totalAfter(span, span.min) - best
  return Math.min(NEAR_MISS_SKILL, Math.round(100 - ((100 - EDGE_SKILL) * waste) / worstWaste))
}

/**
 * How many guesses the answer saved against what this guess could expect. It averages zero over
 * the secrets, whatever the guess, which is what keeps luck apart from skill.
 */
export function guessesSaved({ span, lives }: Position, guess: number, secret: number): number {
  if (!contains(span, guess)) return 0
  const size = sizeOf(span)
  const total = totalAfter(span, guess)
  const expected = total / size
  if (guess === secret) return expected
  // On the last life a near miss is worth no more than a far one.
  if (lives === 1) return expected - total / (size - 1)
  const left = secret > guess ? span.max - guess : guess - span.min
  return expected - totalGuesses(left) / left
}

/** The guesses that perfect play needs after this one, added up over every secret. */
function totalAfter({ min, max }: Span, guess: number): number {
  return totalGuesses(guess - min) + totalGuesses(max - guess)
}
