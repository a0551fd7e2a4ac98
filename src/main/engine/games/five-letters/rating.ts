import { TRIES } from '#contract/five'
import { sum } from '../../core/arrays'
import type { RoundSummary } from '../../core/game'
import { seededRandom, type Random } from '../../core/random'
import { leadFor, scoreOfWin } from '../../core/rating'
import { marksFor } from '../../deduction/marks'
import type { State } from './rules'

/** What the computer averages, rounded down. */
const GOOD_TRIES = 3
/** Of someone who always tries a word that still fits, the familiar ones more readily. */
const CAREFUL_PLAYER = 1500
const TRIALS = 12
/** A word that they never missed in a dozen rounds is not infinitely easy. */
const MARGIN = 0.1

type Weigh = (word: string) => number

export function ratingKey(language: string): string {
  return `five-letters/${language}`
}

function carefulScore(
  secret: string,
  pool: readonly string[],
  weigh: Weigh,
  random: Random,
): number {
  let left = pool
  for (let tries = 1; tries <= TRIES; tries++) {
    let rest = random(Math.ceil(sum(left.map(weigh))))
    const guess = left.find((word) => (rest -= weigh(word)) < 0) ?? secret
    if (guess === secret) return scoreOfWin(tries, GOOD_TRIES, TRIES)
    const marks = marksFor(guess, secret)
    left = left.filter((word) => marksFor(guess, word).every((mark, at) => mark === marks[at]))
  }
  return 0
}

/** How hard one of a level's secrets is, measured by having the careful player look for it. */
export function rateWord(secret: string, pool: readonly string[], weigh: Weigh): number {
  const random = seededRandom(1)
  const scores = Array.from({ length: TRIALS }, () => carefulScore(secret, pool, weigh, random))
  return Math.round(CAREFUL_PLAYER - leadFor((sum(scores) / TRIALS + MARGIN) / (1 + 2 * MARGIN)))
}

/** A hint spoils a win, but does not excuse a loss. */
export function ratedAs({
  rating,
  language,
  status,
  history,
  hintedAt,
}: State): RoundSummary['rated'] {
  const won = status === 'won'
  if (rating === undefined || (won && hintedAt !== null)) return undefined
  const score = won ? scoreOfWin(history.length, GOOD_TRIES, TRIES) : 0
  return { key: ratingKey(language), puzzle: rating, score }
}
