import { par, reach, totalGuesses } from './halving'

/**
 * The numbers that still fit, counted in ascending order: some that would make one answer a lie,
 * a run that agrees with every answer, and more that would make one a lie. Only these counts
 * matter to the search, so a guess is a rank among the numbers, from 0.
 */
export interface Field {
  below: number
  truthful: number
  above: number
}

/** For each field and number of guesses tried so far, whether they are enough. */
export type Memo = Map<number, boolean>

/** Above any count in a field, so that the counts pack into one key. */
const KEY_BASE = 2 ** 12
/** A tight plan finds a truthful number about this many guesses before its limit. */
const USUAL_GUESSES_TO_SPARE = 3

/** The fewest guesses that are sure to find the secret. The search is exact. */
export function fewestGuesses(field: Field, memo: Memo): number {
  let guesses = par(fewestHits(field))
  while (!isSolvable(field, guesses, memo)) guesses++
  return guesses
}

/** The rank of a guess that finds the secret soonest in the worst case. */
export function bestRank(field: Field, memo: Memo): number {
  return winningRank(field, fewestGuesses(field, memo), memo) ?? 0
}

/**
 * A higher rank makes "higher" easier to deal with and "lower" harder. So the walk starts at an
 * even split and moves away from whichever answer fails, until neither does or both have.
 */
function winningRank(field: Field, guesses: number, memo: Memo): number | null {
  let low = 0
  let high = countOf(field) - 1
  let rank = evenRank(field, guesses)
  while (low <= rank && rank <= high) {
    const higherWorks = isSolvable(afterHigher(field, rank), guesses - 1, memo)
    const lowerWorks = isSolvable(afterLower(field, rank), guesses - 1, memo)
    if (higherWorks === lowerWorks) return higherWorks ? rank : null
    if (lowerWorks) low = ++rank
    else high = --rank
  }
  return null
}

function isSolvable(field: Field, guesses: number, memo: Memo): boolean {
  if (fewestHits(field) > reach(guesses)) return false
  // Once the lie is certain to have been told, plain halving is left.
  if (field.truthful === 0) return true
  const key = keyOf(field, guesses)
  let solvable = memo.get(key)
  if (solvable === undefined) {
    solvable = winningRank(field, guesses, memo) !== null
    memo.set(key, solvable)
  }
  return solvable
}

/**
 * The fewest hits that a complete plan must hold. A truthful number found with the nth guess needs
 * n of them: one for no lie, and one for a lie at each earlier answer.
 */
function fewestHits({ below, truthful, above }: Field): number {
  return below + totalGuesses(truthful) + above
}

/**
 * The first rank at which "higher" looks no harder than "lower". The estimate only decides where
 * the walk starts, so it affects the speed and never the number of guesses.
 */
function evenRank(field: Field, guesses: number): number {
  const usualDepth = Math.max(1, guesses - USUAL_GUESSES_TO_SPARE)
  const load = ({ below, truthful, above }: Field): number => below + truthful * usualDepth + above
  let low = 0
  let high = countOf(field) - 1
  while (low < high) {
    const rank = Math.floor((low + high) / 2)
    if (load(afterHigher(field, rank)) > load(afterLower(field, rank))) low = rank + 1
    else high = rank
  }
  return low
}

function afterHigher(field: Field, rank: number): Field {
  const { below, truthful, above } = field
  if (rank < below) return { below: below - rank - 1, truthful, above }
  const passed = rank - below
  if (passed < truthful) return { below: passed, truthful: truthful - passed - 1, above }
  return { below: truthful, truthful: 0, above: countOf(field) - rank - 1 }
}

/** Comes out mirrored, which is just as hard to solve. */
function afterLower(field: Field, rank: number): Field {
  const mirrored = { below: field.above, truthful: field.truthful, above: field.below }
  return afterHigher(mirrored, countOf(field) - rank - 1)
}

function countOf({ below, truthful, above }: Field): number {
  return below + truthful + above
}

/** A field shares its key with its mirror image. */
function keyOf({ below, truthful, above }: Field, guesses: number): number {
  const sides = Math.min(below, above) * KEY_BASE + Math.max(below, above)
  return (sides * KEY_BASE + truthful) * KEY_BASE + guesses
}
