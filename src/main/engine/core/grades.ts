// What the coaches that count guesses have in common.

/** Each guess saved triples the odds on the luck scale: 50, 75, 90, 96. */
const LUCK_ODDS_PER_GUESS = 3

export function luckOf(saved: number): number {
  return Math.round(100 / (1 + LUCK_ODDS_PER_GUESS ** -saved))
}

/** Rounding down keeps 100 for a flawless round. */
export function meanSkill(skills: number[]): number {
  return skills.length === 0 ? 100 : Math.floor(sum(skills) / skills.length)
}

export function sum(values: number[]): number {
  return values.reduce((total, value) => total + value, 0)
}
