/** Players and puzzles share Elo's scale: whoever is 400 points ahead wins ten rounds for one. */
const TENFOLD = 400
const LOWEST = 400

export const AVERAGE_WORD = 1200

/** The share of rounds that Rising means a player to win. */
export const AIMED_CHANCE = 3 / 4

/** Release 1 had twelve levels, from the easiest words to the hardest. */
const OLD_LEVELS = { first: 1000, apart: 70 }

/** The most that one round can move a rating: much at first, to find the level, and then less. */
const SWING = { first: 160, halvedAfter: 10, least: 32 }

/** How far ahead a side has to be to win that share of rounds. */
export function leadFor(chance: number): number {
  return TENFOLD * Math.log10(chance / (1 - chance))
}

function winChance(player: number, puzzle: number): number {
  return 1 / (1 + 10 ** ((puzzle - player) / TENFOLD))
}

export function firstRating(oldLevel: number): number {
  return OLD_LEVELS.first + OLD_LEVELS.apart * oldLevel
}

/** A player's rating after one more round, when they had played that many before it. */
export function ratingAfter(player: number, played: number, puzzle: number, won: boolean): number {
  const swing = Math.max(SWING.least, SWING.first / (1 + played / SWING.halvedAfter))
  return Math.max(LOWEST, Math.round(player + swing * (Number(won) - winChance(player, puzzle))))
}
