import * as v from 'valibot'
import { message } from '#catalogue/message'
import type { Status } from '#contract/board'
import type { GuessNumberSetup, GuessNumberView } from '#contract/modes/guess-number'
import { levelSchema } from '#contract/numbers'
import { ok, refuse, type Result } from '#contract/result'
import type { Span } from '#contract/review'
import { count, span, text } from '#contract/schemas'
import type { DealContext } from '../../dealing'
import type { Mode } from '../../mode'
import { wrongMove } from '../../moves'
import {
  contains,
  hardcoreLives,
  levelName,
  numberChartName,
  rangeOf,
  readNumberIn,
} from '../../numbers/levels'
import { readNumber } from '../../numbers/read-number'
import { regradeNumber, reviewNumber, type NumberGame } from '../../numbers/solver/coach'
import { middleOf, narrow, par, perfectShares, sizeOf } from '../../numbers/solver/halving'
import { seededRandom } from '../../random'
import { numberBoards } from './boards'
import { formats } from './code'
import { contestLevels, DEFAULT_LEVEL, fairSetup, options } from './options'

export const PAR_SCORE = 100
const CHEAT = 9999
// Frozen: changing it would change every day's number.
const DAILY_LEVEL = 'intermediate'

const puzzleSchema = v.object({
  level: levelSchema,
  range: span,
  secret: count,
  lives: v.nullable(count),
})
type Puzzle = v.InferOutput<typeof puzzleSchema>

interface State extends Puzzle {
  status: Status
  history: GuessNumberView['history']
  possible: Span
  revealed: boolean
  /** How many guesses had been made when the last hint was taken. */
  hintedAt: number | null
}

function deal(setup: GuessNumberSetup, { random, day }: DealContext): Result<Puzzle> {
  const level = setup.daily ? DAILY_LEVEL : (setup.level ?? DEFAULT_LEVEL)
  const range = rangeOf(level, setup)
  if (!range.ok) return range

  const hardcore = setup.hardcore && !setup.daily && !setup.clock
  const lives = hardcore ? hardcoreLives(level) : null
  if (hardcore && lives === null) {
    return refuse('no-hardcore', message('guess-number.no-hardcore', { level: levelName(level) }))
  }

  const draw = setup.daily ? seededRandom(day) : random
  const secret =
    setup.secret === undefined || setup.daily
      ? ok(range.value.min + draw(sizeOf(range.value)))
      : readNumberIn(range.value, String(setup.secret))
  return secret.ok ? ok({ level, range: range.value, secret: secret.value, lives }) : secret
}

function isCheat(range: Span, typed: string): boolean {
  if (typed.normalize('NFKC').trim() === `#${CHEAT}`) return true
  const number = readNumber(typed)
  return number.ok && number.value === CHEAT && !contains(range, CHEAT)
}

function guess(state: State, typed: string): Result<State> {
  if (isCheat(state.range, typed)) return ok({ ...state, revealed: true })
  const number = readNumberIn(state.range, typed)
  if (!number.ok) return number

  const guess = number.value
  if (state.history.some((turn) => turn.guess === guess)) {
    return refuse('repeat', message('guess-number.repeat', { guess }))
  }
  const answer = guess === state.secret ? 'correct' : guess < state.secret ? 'higher' : 'lower'
  const history: State['history'] = [
    ...state.history,
    { guess, answer, ruledOut: !contains(state.possible, guess) },
  ]
  if (answer === 'correct') {
    return ok({ ...state, history, status: 'won', possible: { min: guess, max: guess } })
  }
  const status = history.length === state.lives ? 'lost' : 'playing'
  return ok({ ...state, history, status, possible: narrow(state.possible, { guess, answer }) })
}

function view(state: State): GuessNumberView {
  const { status, history, lives, range, possible } = state
  const level = levelName(state.level)
  const last = history.at(-1)?.answer
  const misses = history.length - (status === 'won' ? 1 : 0)
  return {
    mode: 'guess-number',
    status,
    subtitle: lives === null ? level : message('level.with-hardcore', { level }),
    guesses: history.length,
    lives: lives === null ? null : lives - misses,
    maxLives: lives,
    range,
    possible,
    history,
    par: par(sizeOf(range)),
    hintOnOffer: true,
    ...(last && last !== 'correct' && { hint: last }),
    ...(state.hintedAt === history.length && { suggestion: middleOf(possible) }),
    ...((status !== 'playing' || state.revealed) && { secret: state.secret }),
  }
}

function gameOf({ range, secret, lives, history }: State): NumberGame {
  return { span: range, secret, lives, guesses: history.map((turn) => turn.guess) }
}

export const guessNumber: Mode<GuessNumberSetup, Puzzle, State> = {
  puzzleSchema,
  deal,
  start: (puzzle) => ({
    ...puzzle,
    status: 'playing',
    history: [],
    possible: puzzle.range,
    revealed: false,
    hintedAt: null,
  }),
  play(state, move) {
    if (move.type === 'guess') return guess(state, move.text)
    if (move.type === 'hint') return ok({ ...state, hintedAt: state.history.length })
    if (move.type === 'give-up') return ok({ ...state, status: 'lost' })
    return wrongMove()
  },
  view,
  publicFields: () => ['level', 'range', 'hardcore', 'daily', 'clock'],
  summary: ({ status, range, history, level, revealed, hintedAt }) => ({
    score: status === 'won' ? Math.round((PAR_SCORE * par(sizeOf(range))) / history.length) : 0,
    helped: revealed || hintedAt !== null,
    spread: { chart: level, unit: 'guesses', count: history.length },
    // Arrows would give the number away to anyone who guesses by halving.
    trail: history.map((turn) => (turn.answer === 'correct' ? '🎯' : '🟦')).join(''),
  }),
  chartName: numberChartName,
  options,

  perfectPlay: async ({ range }) => [0, ...perfectShares(sizeOf(range))],
  challenge: ({ level, range, secret, lives }) => ({
    mode: 'guess-number',
    level,
    range,
    secret,
    hardcore: lives !== null,
  }),
  coach: {
    review: async (state) => reviewNumber(gameOf(state)),
    async retry(state, step, typed) {
      const number = readNumberIn(state.range, typed)
      return number.ok ? ok(regradeNumber(gameOf(state), step, number.value)) : number
    },
  },
  boards: numberBoards,
  friend: {
    choseSecret: ({ secret }) => secret !== undefined,
    withSecret: (setup, { text }) => ({ ...setup, secret: text }),
  },
  daily: {
    setup: { mode: 'guess-number', daily: true },
    title: (date) => message('guess-number.daily', { date }),
  },
  clock: contestLevels,
  match: { ...contestLevels, fairSetup },
  code: { formats },
}
