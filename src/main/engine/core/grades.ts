import { sum } from './arrays'

// What the games that count guesses have in common.

/** Each guess saved triples the odds on the luck scale: 50, 75, 90, 96. */
const LUCK_ODDS_PER_GUESS = 3

export function luckOf(saved: number): number {
  return Math.round(100 / (1 + LUCK_ODDS_PER_GUESS ** -saved))
}

/** Rounding down keeps 100 for a flawless round. */
export function meanSkill(skills: number[]): number {
  return skills.length === 0 ? 100 : Math.floor(sum(skills) / skills.length)
}

/** Savings add up, but however kind the answers were on the way, a loss is never better than expected. */
export function roundLuck(savings: number[], lost: boolean): number {
  return luckOf(lost ? Math.min(0, sum(savings)) : sum(savings))
}

/** What a win scores where perfect play, with these shares by number of guesses, averages 100. */
export function evenScoreOf(guesses: number, perfectShares: number[]): number {
  const perfect = sum(perfectShares.map((share, count) => share && share / count))
  return Math.round(100 / guesses / perfect)
}
