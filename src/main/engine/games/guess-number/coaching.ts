import { message } from '#catalogue/message'
import type { NumberStep } from '#contract/games/guess-number'
import { ok, type Result } from '#contract/result'
import { UNGRADED, type Review } from '#contract/review'
import { wrongGuesses } from '../../numbers/board'
import { readNumberIn } from '../../numbers/levels'
import { regradeNumber, reviewNumber, type PlayedNumber } from './coach/coach'
import { regradeWithLie, reviewWithLie } from './coach/lie-coach'
import { mayLie, type State } from './rules'

function playedOf({ range, secret, lives, history }: State): PlayedNumber {
  return { span: range, secret, lives, guesses: history.map((turn) => turn.guess) }
}

function unmarked(step: NumberStep): NumberStep {
  const advice = message('number-coach.seen', { guess: step.guess })
  return { ...step, ...UNGRADED, mistake: false, nearEdge: false, seen: true, advice }
}

export async function review(state: State): Promise<Review<'guess-number'>> {
  const { history, revealedAt } = state
  const played = playedOf(state)
  const marked = mayLie(state)
    ? reviewWithLie(state, wrongGuesses(history), played.guesses)
    : reviewNumber(played)
  if (revealedAt === null || revealedAt === history.length) return marked
  const steps = marked.steps.map((step, at) => (at < revealedAt ? step : unmarked(step)))
  return { ...marked, ...UNGRADED, steps, graded: false, notes: [] }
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
