import { ok, type Result } from '#contract/result'
import type { NumberReview, NumberStep } from '#contract/review'
import { regradeNumber, reviewNumber, type PlayedNumber } from './coach/coach'
import { regradeWithLie, reviewWithLie } from './coach/lie-coach'
import { wrongGuesses } from '../../numbers/keeper'
import { readNumberIn } from '../../numbers/levels'
import { mayLie, type State } from './rules'

function gameOf({ range, secret, lives, history }: State): PlayedNumber {
  return { span: range, secret, lives, guesses: history.map((turn) => turn.guess) }
}

export async function review(state: State): Promise<NumberReview> {
  const game = gameOf(state)
  return mayLie(state)
    ? reviewWithLie(state, wrongGuesses(state.history), game.guesses)
    : reviewNumber(game)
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
      : regradeNumber(gameOf(state), step, number.value),
  )
}
