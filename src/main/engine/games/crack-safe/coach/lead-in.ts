import type { SafePosition } from '#contract/safe'
import { seededRandom } from '../../../core/random'
import { after } from '../../../deduction/space'
import { positionOf, spaceOf } from '../../../safe/space'

/** How many answers it works out, and how many tries it compares at most. */
const EFFORT = { answers: 500_000, tries: 300 }

/**
 * A try on the way to a puzzle, which does its share of narrowing the pile down to the secret alone
 * by the time there are `rows` rows. `seed` makes one puzzle differ from the next.
 */
export function leadIn(known: SafePosition, secret: string, rows: number, seed: number): string {
  const space = spaceOf(known.level, known.byPlace)
  const position = positionOf(known)
  const own = space.numberOf(secret)
  const rowsLeft = rows - known.history.length
  if (rowsLeft <= 0) return secret

  const random = seededRandom(seed)
  const wanted = Math.log(position.pile.length) * (1 - 1 / rowsLeft)
  const missOf = (guess: number): number =>
    Math.abs(wanted - Math.log(after(space, position, guess, space.answer(guess, own)).pile.length))
  const length = Math.min(EFFORT.tries, EFFORT.answers / position.pile.length)
  const [best] = Array.from({ length }, () => random(space.guesses))
    .filter((guess) => guess !== own && !position.asked.includes(guess))
    .map((guess) => ({ guess, miss: missOf(guess) }))
    .sort((a, b) => a.miss - b.miss)
  return space.textOf(best?.guess ?? own)
}
