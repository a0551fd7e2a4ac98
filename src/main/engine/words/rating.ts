/** Players and words share Elo's scale: whoever is 400 points ahead wins ten rounds for one. */
const TENFOLD = 400
const LOWEST = 400

export const AVERAGE_WORD = 1200

/** The share of rounds that Rising means a player to win. */
export const AIMED_CHANCE = 3 / 4

/** Release 1 had a ladder of twelve rungs, from the easiest words to the hardest. */
const RUNGS = { first: 1000, apart: 70 }

/** The most that one round can move a rating: much at first, to find the level, and then less. */
const STEP = { first: 160, halvedAfter: 10, least: 32 }

/** How far ahead a side has to be to win that share of rounds. */
export function leadFor(chance: number): number {
  return TENFOLD * Math.log10(chance / (1 - chance))
}

function winChance(player: number, word: number): number {
  return 1 / (1 + 10 ** ((word - player) / TENFOLD))
}

export function firstRating(rung: number): number {
  return RUNGS.first + RUNGS.apart * rung
}

/** A player's rating after one more round, when they had played that many before it. */
export function ratingAfter(player: number, played: number, word: number, won: boolean): number {
  const step = Math.max(STEP.least, STEP.first / (1 + played / STEP.halvedAfter))
  return Math.max(LOWEST, Math.round(player + step * (Number(won) - winChance(player, word))))
}
