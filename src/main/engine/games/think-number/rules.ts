import * as v from 'valibot'
import { message, type Message } from '#catalogue/message'
import type { ThinkNumberSetup } from '#contract/games/think-number'
import type { LoggedMove } from '#contract/moves'
import { levelSchema, type Answer, type Direction, type FittingSpan } from '#contract/numbers'
import { numeralAt, rangeSchema } from '#contract/range'
import { ok, refuse, type Result } from '#contract/result'
import { nothingToUndo, wrongMove } from '../../core/moves'
import { allowsLie, rangeOf, tooWideForLie } from '../../numbers/levels'
import { contains } from '../../numbers/range'
import { middleOf, type Answered } from '../../numbers/solver/halving'
import { boundsOf, fittingSpans, guessDespiteLie } from '../../numbers/solver/one-lie'

const CAUGHT = message('think-number.caught')

export const puzzleSchema = v.object({
  level: levelSchema,
  range: rangeSchema,
  oneLie: v.boolean(),
})
export type Puzzle = v.InferOutput<typeof puzzleSchema>

export interface State extends Puzzle {
  answers: Answered[]
  /** Null while it is the computer's turn. */
  question: number | null
  found: boolean
}

export function deal(setup: ThinkNumberSetup): Result<Puzzle> {
  const { level = 'classic', oneLie = false } = setup
  const range = rangeOf(level, setup)
  if (!range.ok) return range
  if (oneLie && !allowsLie(range.value)) return tooWideForLie()
  return ok({ level, range: range.value, oneLie })
}

export function fittingIn({ range, answers, oneLie }: State): FittingSpan[] {
  return fittingSpans(range, answers, oneLie)
}

function whyImpossible(state: State, guess: number, answer: Direction): Message {
  if (state.oneLie) return CAUGHT
  const neighbour = answer === 'higher' ? guess + 1 : guess - 1
  const earlier = state.answers.find((turn) => turn.guess === neighbour)
  const values = {
    guess: numeralAt(state.range, guess),
    earlier: numeralAt(state.range, neighbour),
  }
  if (!earlier) return message(`think-number.not-${answer}`, values)
  return message(`think-number.said-${earlier.answer}`, values)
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

export function start(puzzle: Puzzle): State {
  return { ...puzzle, answers: [], question: null, found: false }
}

export function play(state: State, move: LoggedMove<'think-number'>): Result<State> {
  if (move.type === 'ask-number') return ok({ ...state, question: move.number })
  if (move.type === 'answer' && state.question !== null) {
    return answer(state, state.question, move.answer)
  }
  if (move.type !== 'undo') return wrongMove()
  if (state.found) return ok({ ...state, found: false })
  const last = state.answers.at(-1)
  if (!last) return nothingToUndo()
  return ok({ ...state, answers: state.answers.slice(0, -1), question: last.guess })
}

export async function computerMove(state: State): Promise<LoggedMove<'think-number'> | null> {
  if (state.question !== null) return null
  const number = state.oneLie
    ? guessDespiteLie(state.range, state.answers)
    : middleOf(boundsOf(fittingIn(state)))
  return { type: 'ask-number', number }
}
