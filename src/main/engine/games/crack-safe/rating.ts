import { SAFE_LEVELS, SAFES, type SafeLevel } from '#contract/safe'
import type { RoundSummary } from '../../core/game'
import { aimFor, scoreOfWin, type Rating } from '../../core/rating'
import type { State } from './rules'

export const RATING_KEY = 'crack-safe'

/**
 * The gaps between the ratings are those that simulated players of limited patience show. `good`
 * is what perfect play averages, rounded down.
 */
const LEVELS: Record<SafeLevel, { rating: number; good: number }> = {
  small: { rating: 700, good: 3 },
  classic: { rating: 1150, good: 4 },
  digits: { rating: 1400, good: 5 },
  large: { rating: 1700, good: 5 },
}

export function levelFor(own: Rating): SafeLevel {
  const gap = (level: SafeLevel): number => Math.abs(LEVELS[level].rating - aimFor(own))
  return SAFE_LEVELS.reduce((nearest, level) => (gap(level) < gap(nearest) ? level : nearest))
}

/** A hint spoils a win, but does not excuse a loss. */
export function ratedAs({ rated, level, status, history, hintedAt }: State): RoundSummary['rated'] {
  const won = status === 'won'
  if (!rated || (won && hintedAt !== null)) return undefined
  const { rating, good } = LEVELS[level]
  const score = won ? scoreOfWin(history.length, good, SAFES[level].tries) : 0
  return { key: RATING_KEY, puzzle: rating, score }
}
