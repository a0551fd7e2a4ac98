import { message } from '#catalogue/message'
import type { Status } from '#contract/board'
import type { GuessNumberView } from '#contract/games/guess-number'
import type { LoggedMove } from '#contract/moves'
import type { FittingSpan } from '#contract/numbers'
import { numeralAt, type Range } from '#contract/range'
import { ok, refuse, type Result } from '#contract/result'
import { wrongGuesses } from '../../numbers/board'
import { contains, readNumberIn } from '../../numbers/range'
import { readNumber } from '../../numbers/read-number'
import { par, sizeOf } from '../../numbers/solver/halving'
import { boundsOf, fittingSpans, foundAt, parWithLie } from '../../numbers/solver/one-lie'
import type { Puzzle } from './deal'
import { keepersAnswer } from './keeper'

const CHEAT = 9999

export interface State extends Puzzle {
  status: Status
  history: GuessNumberView['history']
  fitting: FittingSpan[]
  /** How many guesses had been made when the number was revealed. */
  revealedAt: number | null
  /** How many guesses had been made when the last hint was taken. */
  hintedAt: number | null
}

export function mayLie({ lieAfter }: Puzzle): boolean {
  return lieAfter !== undefined
}

export function parOf(puzzle: Puzzle): number {
  return (mayLie(puzzle) ? parWithLie : par)(sizeOf(puzzle.range))
}

export function start(puzzle: Puzzle): State {
  const fitting = fittingSpans(puzzle.range, [], mayLie(puzzle))
  return { ...puzzle, status: 'playing', history: [], fitting, revealedAt: null, hintedAt: null }
}

function isCheat(range: Range, typed: string): boolean {
  if (typed.normalize('NFKC').trim() === `#${CHEAT}`) return true
  const number = readNumber(typed)
  return number.ok && number.value === CHEAT && !range.step && !contains(range, CHEAT)
}

function guess(state: State, typed: string): Result<State> {
  if (isCheat(state.range, typed)) {
    return ok({ ...state, revealedAt: state.revealedAt ?? state.history.length })
  }
  const number = readNumberIn(state.range, typed)
  if (!number.ok) return number

  const guess = number.value
  // Asking again is one way to catch a lie.
  if (!mayLie(state) && state.history.some((turn) => turn.guess === guess)) {
    return refuse(
      'repeat',
      message('guess-number.repeat', { guess: numeralAt(state.range, guess) }),
    )
  }
  const answer = keepersAnswer(state, wrongGuesses(state.history), guess)
  const ruledOut = !contains(boundsOf(state.fitting), guess)
  const history = [...state.history, { guess, answer, ruledOut }]
  if (answer === 'correct') return ok({ ...state, history, status: 'won', fitting: foundAt(guess) })
  const status = history.length === state.lives ? 'lost' : 'playing'
  const fitting = fittingSpans(state.range, wrongGuesses(history), mayLie(state))
  return ok({ ...state, history, status, fitting })
}

export function play(state: State, move: LoggedMove<'guess-number'>): Result<State> {
  if (move.type === 'guess') return guess(state, move.text)
  if (move.type === 'hint') return ok({ ...state, hintedAt: state.history.length })
  return ok({ ...state, status: 'lost' })
}
