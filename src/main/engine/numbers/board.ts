import type { Direction, NumberBoard, NumberTurn } from '#contract/numbers'
import type { Answered } from './solver/halving'
import { boundsOf, countIn, isFalseOf } from './solver/one-lie'

/** The secret is given once the round is over, and tells which answer was the lie. */
export function numberBoard(
  {
    range,
    fitting,
    history,
    oneLie,
  }: Pick<NumberBoard, 'range' | 'fitting' | 'history' | 'oneLie'>,
  secret: number | null,
): NumberBoard & { guesses: number; hint?: Direction } {
  const last = history.at(-1)?.answer
  const lieAt = wrongGuesses(history).findIndex(
    (turn) => secret !== null && isFalseOf(secret, turn),
  )
  return {
    range,
    possible: boundsOf(fitting),
    fitting,
    fits: countIn(fitting),
    history,
    guesses: history.length,
    oneLie,
    ...(last && last !== 'correct' && { hint: last }),
    ...(lieAt >= 0 && { lieAt }),
  }
}

export function wrongGuesses(history: readonly NumberTurn[]): Answered[] {
  return history.flatMap(({ guess, answer }) => (answer === 'correct' ? [] : { guess, answer }))
}
