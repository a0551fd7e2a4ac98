import * as v from 'valibot'
import { ok, refuse, type Result } from '#contract/result'
import type { Span } from '#contract/review'
import type { Answer, Direction, ThinkNumberView } from '#contract/round'
import type { ThinkNumberSetup } from '#contract/setup'
import { formatNumber } from '#contract/wording'
import type { Mode } from '../mode'
import { nothingToUndo, wrongMove } from '../moves'
import { flag, span } from '../schemas'
import { contains, levelName, levelSchema, numberChoiceEntries, rangeOf } from './levels'
import { middleOf, narrow, par, perfectShares, sizeOf, type Answered } from './solver/halving'
import { guessDespiteLie, stillPossible } from './solver/one-lie'

export const LIE_LIMIT = 1000
const CAUGHT = 'Caught you! No number fits that, even with one lie.'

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
  if (oneLie && sizeOf(range.value) > LIE_LIMIT) {
    return refuse('too-wide', `A lie is allowed with up to ${formatNumber(LIE_LIMIT)} numbers.`)
  }
  return ok({ level, range: range.value, oneLie })
}

function truthfulSpan({ range, answers }: State): Span {
  return answers.reduce(narrow, range)
}

function runsThatFit(state: State): Span[] {
  if (state.oneLie) return stillPossible(state.range, state.answers)
  return [truthfulSpan(state)].filter(({ min, max }) => min <= max)
}

function whyImpossible(state: State, guess: number, answer: Direction): string {
  if (state.oneLie) return CAUGHT
  const claim = `It can’t be ${answer} than ${formatNumber(guess)}`
  const neighbour = answer === 'higher' ? guess + 1 : guess - 1
  const earlier = state.answers.find((turn) => turn.guess === neighbour)
  if (earlier) return `${claim}: you said it was ${earlier.answer} than ${formatNumber(neighbour)}.`
  return `${claim}: that is the ${answer === 'higher' ? 'top' : 'bottom'} of the range.`
}

function answer(state: State, guess: number, answer: Answer): Result<State> {
  if (answer === 'correct') {
    const fits = runsThatFit(state).some((run) => contains(run, guess))
    return fits ? ok({ ...state, found: true }) : refuse('impossible', CAUGHT)
  }
  const next = { ...state, answers: [...state.answers, { guess, answer }], question: null }
  if (runsThatFit(next).length > 0) return ok(next)
  return refuse('impossible', whyImpossible(state, guess, answer))
}

function view(state: State): ThinkNumberView {
  const { range, answers, question, oneLie } = state
  const secret = state.found ? question : null
  const runs = secret === null ? runsThatFit(state) : [{ min: secret, max: secret }]
  const lieAt = answers.findIndex(
    (turn) => secret !== null && turn.answer !== (secret > turn.guess ? 'higher' : 'lower'),
  )
  const history: ThinkNumberView['history'] =
    secret === null ? answers : [...answers, { guess: secret, answer: 'correct' }]
  return {
    mode: 'think-number',
    status: state.found ? 'won' : 'playing',
    subtitle: levelName(state.level) + (oneLie ? ', one lie allowed' : ''),
    guesses: history.length,
    lives: null,
    maxLives: null,
    range,
    possible: { min: runs[0]?.min ?? range.min, max: runs.at(-1)?.max ?? range.max },
    fits: runs.reduce((sum, run) => sum + sizeOf(run), 0),
    history,
    oneLie,
    ...(!oneLie && { par: par(sizeOf(range)) }),
    ...(secret === null ? { question: question ?? undefined } : { secret }),
    ...(secret === null && answers.length > 0 && { hint: answers.at(-1)?.answer }),
    ...(lieAt >= 0 && { lieAt }),
  }
}

export const thinkNumber: Mode<ThinkNumberSetup, Puzzle, State> = {
  setupSchema: v.object({ mode: v.literal('think-number'), ...numberChoiceEntries, oneLie: flag }),
  puzzleSchema,
  deal,
  start: (puzzle) => ({ ...puzzle, answers: [], question: null, found: false }),
  play(state, move) {
    if (move.type === 'ask-number') return ok({ ...state, question: move.number })
    if (move.type === 'answer' && state.question !== null) {
      return answer(state, state.question, move.answer)
    }
    if (move.type !== 'undo') return wrongMove()
    const last = state.answers.at(-1)
    if (!last) return nothingToUndo()
    return ok({ ...state, answers: state.answers.slice(0, -1), question: last.guess })
  },
  async computerMove(state) {
    if (state.question !== null) return null
    const number = state.oneLie
      ? guessDespiteLie(state.range, state.answers)
      : middleOf(truthfulSpan(state))
    return { type: 'ask-number', number }
  },
  view,
  tally(state) {
    const { subtitle, guesses } = view(state)
    const spread = { name: subtitle, unit: 'guesses', count: guesses } as const
    return { score: 0, helped: false, spread, trail: '' }
  },
  perfectPlay: async ({ range, oneLie }) => (oneLie ? [] : [0, ...perfectShares(sizeOf(range))]),
  challenge: ({ level, range, question }) =>
    question === null ? null : { mode: 'guess-number', level, range, secret: question },
}
