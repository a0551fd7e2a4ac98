import type { Answer } from '#contract/numbers'
import type { Span } from '#contract/review'
import { narrow, sizeOf, type Answered } from '../../numbers/solver/halving'
import { isFalseOf } from '../../numbers/solver/one-lie'

/** What the computer holds while the player guesses. */
export interface Keeper {
  range: Span
  secret: number
  /** Set if it may lie once: how many true answers it gives first, at least. */
  lieAfter?: number
}

export function answerTo(guess: number, secret: number): Answer {
  return guess === secret ? 'correct' : guess < secret ? 'higher' : 'lower'
}

/** The lie waits for a guess at which it can be believed, so that it never gives itself away. */
export function keepersAnswer(keeper: Keeper, earlier: readonly Answered[], guess: number): Answer {
  const { range, secret, lieAfter = Infinity } = keeper
  const truth = answerTo(guess, secret)
  const mayLie = earlier.length >= lieAfter && !earlier.some((turn) => isFalseOf(secret, turn))
  if (truth === 'correct' || !mayLie) return truth
  const lie: Answered = { guess, answer: truth === 'higher' ? 'lower' : 'higher' }
  return sizeOf([...earlier, lie].reduce(narrow, range)) > 0 ? lie.answer : truth
}
