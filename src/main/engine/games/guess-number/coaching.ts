import type { NumberStep } from '#contract/games/guess-number'
import { ok, type Result } from '#contract/result'
import type { Review } from '#contract/review'
import { wrongGuesses } from '../../numbers/board'
import { readNumberIn } from '../../numbers/levels'
import { regradeNumber, reviewNumber, type PlayedNumber } from './coach/coach'
import { regradeWithLie, reviewWithLie } from './coach/lie-coach'
import { mayLie, type State } from './rules'

function playedOf({ range, secret, lives, history }: State): PlayedNumber {
  return { span: range, secret, lives, guesses: history.map((turn) => turn.guess) }
}

export async function review(state: State): Promise<Review<'guess-number'>> {
  const played = playedOf(state)
  return mayLie(state)
    ? reviewWithLie(state, wrongGuesses(state.history), played.guesses)
    : reviewNumber(played)
}

export async function retry(
  state: State,
  step: number,
  typed: string,
): Promise<Result<NumberStep>> {
  const number = readNumberIn(state.range, typed)
  if (!number.ok) return number
  return ok(
    mayLie(state)
      ? regradeWithLie(state, wrongGuesses(state.history).slice(0, step), number.value)
      : regradeNumber(playedOf(state), step, number.value),
  )
}
