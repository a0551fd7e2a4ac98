import { isMessage, message, type Message } from '#catalogue/message'
import type { NumberStep } from '#contract/games/guess-number'
import { numeralAt, type Range } from '#contract/range'
import { ok, type Result } from '#contract/result'
import { UNGRADED, type Review, type Step } from '#contract/review'
import { wrongGuesses } from '../../../numbers/board'
import { readNumberIn } from '../../../numbers/range'
import { regradeNumber, reviewNumber, type PlayedNumber } from './coach'
import { regradeWithLie, reviewWithLie } from './lie-coach'
import { mayLie, type State } from '../rules'

export function playedOf({ range, secret, lives, history }: State): PlayedNumber {
  return { span: range, secret, lives, guesses: history.map((turn) => turn.guess) }
}

function unmarked(step: NumberStep): NumberStep {
  const advice = message('number-coach.seen', { guess: step.guess })
  return { ...step, ...UNGRADED, mistake: false, nearEdge: false, seen: true, advice }
}

/** The coaches count in steps, and call the one number of the line in a sentence its `guess`. */
function withRealGuess(range: Range, { messageId, values = {} }: Message): Message {
  const real = Object.entries(values).map(([name, value]) => {
    if (isMessage(value)) return [name, withRealGuess(range, value)]
    return [name, name === 'guess' ? numeralAt(range, Number(value)) : value]
  })
  return { messageId, values: Object.fromEntries(real) }
}

function placedOn(range: Range, step: NumberStep): Step<'guess-number'> {
  const { advice, lesson } = step
  return {
    ...step,
    range,
    advice: withRealGuess(range, advice),
    ...(lesson && { lesson: withRealGuess(range, lesson) }),
  }
}

export async function review(state: State): Promise<Review<'guess-number'>> {
  const marked = mark(state)
  return { ...marked, steps: marked.steps.map((step) => placedOn(state.range, step)) }
}

function mark(state: State): Review<'guess-number', NumberStep> {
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
  at: number,
  typed: string,
): Promise<Result<Step<'guess-number'>>> {
  const number = readNumberIn(state.range, typed)
  if (!number.ok) return number
  const step = mayLie(state)
    ? regradeWithLie(state, wrongGuesses(state.history).slice(0, at), number.value)
    : regradeNumber(playedOf(state), at, number.value)
  return ok(placedOn(state.range, step))
}
