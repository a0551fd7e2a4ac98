import * as v from 'valibot'
import { message, type Message } from '#catalogue/message'
import type { ThinkNumberSetup, ThinkNumberView } from '#contract/modes/think-number'
import { levelSchema, type Answer, type Direction } from '#contract/numbers'
import { ok, refuse, type Result } from '#contract/result'
import type { FittingSpan } from '#contract/review'
import { span } from '#contract/schemas'
import type { Mode } from '../../mode'
import { nothingToUndo, wrongMove } from '../../moves'
import {
  allowsLie,
  contains,
  numberChart,
  numberChartName,
  rangeOf,
  tooWideForLie,
} from '../../numbers/levels'
import { middleOf, par, perfectShares, sizeOf, type Answered } from '../../numbers/solver/halving'
import {
  boundsOf,
  countIn,
  fittingSpans,
  foundAt,
  guessDespiteLie,
  isFalseOf,
} from '../../numbers/solver/one-lie'
import { example } from './example'

const CAUGHT = message('think-number.caught')

const puzzleSchema = v.object({ level: levelSchema, range: span, oneLie: v.boolean() })
type Puzzle = v.InferOutput<typeof puzzleSchema>

interface State extends Puzzle {
  answers: Answered[]
  /** Null while it is the computer's turn. */
  question: number | null
  found: boolean
}

function deal(setup: ThinkNumberSetup): Result<Puzzle> {
  const { level = 'classic', oneLie = false } = setup
  const range = rangeOf(level, setup)
  if (!range.ok) return range
  if (oneLie && !allowsLie(range.value)) return tooWideForLie()
  return ok({ level, range: range.value, oneLie })
}

function fittingIn({ range, answers, oneLie }: State): FittingSpan[] {
  return fittingSpans(range, answers, oneLie)
}

function whyImpossible(state: State, guess: number, answer: Direction): Message {
  if (state.oneLie) return CAUGHT
  const neighbour = answer === 'higher' ? guess + 1 : guess - 1
  const earlier = state.answers.find((turn) => turn.guess === neighbour)
  if (!earlier) return message(`think-number.not-${answer}`, { guess })
  return message(`think-number.said-${earlier.answer}`, { guess, earlier: neighbour })
}

function answer(state: State, guess: number, answer: Answer): Result<State> {
  if (answer === 'correct') {
    const fits = fittingIn(state).some((span) => contains(span, guess))
    return fits ? ok({ ...state, found: true }) : refuse('impossible', CAUGHT)
  }
  const next = { ...state, answers: [...state.answers, { guess, answer }], question: null }
  if (fittingIn(next).length > 0) return ok(next)
  return refuse('impossible', whyImpossible(state, guess, answer))
}

function view(state: State): ThinkNumberView {
  const { range, answers, question, oneLie } = state
  const secret = state.found ? question : null
  const fitting = secret === null ? fittingIn(state) : foundAt(secret)
  const lieAt = answers.findIndex((turn) => secret !== null && isFalseOf(secret, turn))
  const history: ThinkNumberView['history'] =
    secret === null ? answers : [...answers, { guess: secret, answer: 'correct' }]
  return {
    mode: 'think-number',
    status: state.found ? 'won' : 'playing',
    subtitle: numberChartName(numberChart(state.level, oneLie)),
    guesses: history.length,
    lives: null,
    maxLives: null,
    range,
    possible: boundsOf(fitting),
    fitting,
    fits: countIn(fitting),
    history,
    oneLie,
    ...(!oneLie && { par: par(sizeOf(range)) }),
    ...(secret === null ? { question: question ?? undefined } : { secret }),
    ...(secret === null && answers.length > 0 && { hint: answers.at(-1)?.answer }),
    ...(lieAt >= 0 && { lieAt }),
  }
}

export const thinkNumber: Mode<ThinkNumberSetup, Puzzle, State> = {
  puzzleSchema,
  deal,
  start: (puzzle) => ({ ...puzzle, answers: [], question: null, found: false }),
  play(state, move) {
    if (move.type === 'ask-number') return ok({ ...state, question: move.number })
    if (move.type === 'answer' && state.question !== null) {
      return answer(state, state.question, move.answer)
    }
    if (move.type !== 'undo') return wrongMove()
    if (state.found) return ok({ ...state, found: false })
    const last = state.answers.at(-1)
    if (!last) return nothingToUndo()
    return ok({ ...state, answers: state.answers.slice(0, -1), question: last.guess })
  },
  undoesEnding: true,
  async computerMove(state) {
    if (state.question !== null) return null
    const number = state.oneLie
      ? guessDespiteLie(state.range, state.answers)
      : middleOf(boundsOf(fittingIn(state)))
    return { type: 'ask-number', number }
  },
  view,
  publicFields: () => ['level', 'range', 'oneLie'],
  summary(state) {
    const chart = numberChart(state.level, state.oneLie)
    const spread = { chart, unit: 'guesses', count: view(state).guesses } as const
    return { score: 0, helped: false, spread, trail: '' }
  },
  chartName: numberChartName,
  options({ thinkLevel: level, thinkRange: range, oneLie }) {
    const setup = { mode: 'think-number', level, range } as const
    const mayLie = deal({ ...setup, oneLie: true }).ok
    return { setup: { ...setup, oneLie: oneLie && mayLie }, unavailable: mayLie ? [] : ['oneLie'] }
  },

  perfectPlay: async ({ range, oneLie }) => (oneLie ? [] : [0, ...perfectShares(sizeOf(range))]),
  example,
  challenge: ({ level, range, question }) =>
    question === null ? null : { mode: 'guess-number', level, range, secret: question },
}
