import * as v from 'valibot'
import { message, type Message } from '#catalogue/message'
import type { ThinkSafeView } from '#contract/games/think-safe'
import type { LoggedMove } from '#contract/moves'
import { ok, refuse, type Result } from '#contract/result'
import type { WordCheck } from '#contract/round'
import { safeLevelSchema, SAFES, type Pegs, type SafeRow } from '#contract/safe'
import { nothingToUndo, wrongMove } from '../../core/moves'
import { isCombination, readCombination } from '../../safe/combination'
import { levelName } from '../../safe/levels'
import { isTrueOf, rowFor } from '../../safe/marking'

export const puzzleSchema = v.object({ level: safeLevelSchema })
export type Puzzle = v.InferOutput<typeof puzzleSchema>

interface Question {
  guess: string
  /** How many combinations fitted when it was asked. */
  fits: number
}

export interface State extends Puzzle {
  answered: (Question & Pegs)[]
  /** Null while it is the computer's turn, and once the round is over. */
  question: Question | null
  status: ThinkSafeView['status']
}

export function start(puzzle: Puzzle): State {
  return { ...puzzle, answered: [], question: null, status: 'playing' }
}

export function rowsOf({ answered }: State): SafeRow[] {
  return answered.map(({ guess, exact, near }) => ({ guess, exact, near }))
}

/** The rows, from 0, whose answers were not true of this combination. */
function slipsAgainst(rows: SafeRow[], secret: string): number[] {
  return rows.flatMap((row, at) => (isTrueOf(secret, row) ? [] : at))
}

function answer(state: State, question: Question, { exact, near }: Pegs): Result<State> {
  const { places } = SAFES[state.level]
  if (exact + near > places) return refuse('impossible', message('think-safe.too-many', { places }))
  if (exact === places - 1 && near === 1)
    return refuse('impossible', message('think-safe.no-other-place'))

  const next = {
    ...state,
    answered: [...state.answered, { ...question, exact, near }],
    question: null,
  }
  if (exact < places) return ok(next)
  // The computer may ask what cannot be the combination, to learn more.
  return ok({
    ...next,
    status: slipsAgainst(state.answered, question.guess).length > 0 ? 'lost' : 'won',
  })
}

function undo(state: State): Result<State> {
  const last = state.answered.at(-1)
  if (!last) return nothingToUndo()
  const question = { guess: last.guess, fits: last.fits }
  return ok({ ...state, answered: state.answered.slice(0, -1), question, status: 'playing' })
}

export function play(state: State, move: LoggedMove<'think-safe'>): Result<State> {
  switch (move.type) {
    case 'pegs':
      return state.question ? answer(state, state.question, move) : wrongMove()
    case 'undo':
      return undo(state)
    case 'ask-combination':
      if (!isCombination(state.level, move.text)) return wrongMove()
      return ok({ ...state, question: { guess: move.text, fits: move.fits } })
    case 'no-combination':
      return ok({ ...state, status: 'lost' })
  }
}

export function view(state: State): ThinkSafeView {
  const { level, status, question } = state
  const history = rowsOf(state)
  return {
    mode: 'think-safe',
    status,
    level,
    history,
    guesses: history.length,
    lives: null,
    maxLives: null,
    subtitle: levelName(level),
    fits: question?.fits ?? Number(status === 'won'),
    ...(question && { question: question.guess }),
    ...(status === 'won' && { secret: history.at(-1)?.guess }),
  }
}

/** Compares the combination that the player says they had with the answers that they gave. */
export function checkSecret(state: State, typed: string): Result<WordCheck> {
  const read = readCombination(state.level, typed)
  if (!read.ok) return read
  const history = rowsOf(state)
  const rows = slipsAgainst(history, read.value)
  const inWords = ({ exact, near }: Pegs): Message => message('safe.answer', { exact, near })
  const mismatches = history.flatMap((row, at) => {
    const values = {
      row: at + 1,
      said: inWords(row),
      truth: inWords(rowFor(row.guess, read.value)),
    }
    return rows.includes(at) ? message('think-safe.slip', values) : []
  })
  return ok({ word: read.value, mismatches, rows, remembered: false })
}
