import { message, type Message } from '#catalogue/message'
import type { Status } from '#contract/board'
import type { CrackSafeView } from '#contract/games/crack-safe'
import type { LoggedMove } from '#contract/moves'
import { ok, refuse, type Result } from '#contract/result'
import { SAFES, type SafePosition, type SafeRow } from '#contract/safe'
import { wrongMove } from '../../core/moves'
import { isCombination, readCombination } from '../../safe/combination'
import { levelName } from '../../safe/levels'
import { rowFor } from '../../safe/marking'
import type { Puzzle } from './deal'
import type { CrackSafeServices } from './jobs'

const BY_PLACE_CHART = 'small/by-place'

export interface State extends Puzzle {
  status: Status
  history: SafeRow[]
  crossed: string
  /** How many tries had been made when the last hint was taken. */
  hintedAt: number | null
  /** What the computer has worked out since the last try. */
  suggestion?: string
  fits?: number
}

export function start(puzzle: Puzzle): State {
  return { ...puzzle, status: 'playing', history: [], crossed: '', hintedAt: null }
}

/** What the player knew after so many tries. It holds no secret. */
export function positionAt(
  { level, byPlace, history }: State,
  tries = history.length,
): SafePosition {
  return { level, byPlace, history: history.slice(0, tries) }
}

export function readTry({ level, history }: SafePosition, typed: string): Result<string> {
  const read = readCombination(level, typed)
  const row = 1 + history.findIndex(({ guess }) => read.ok && guess === read.value)
  return row > 0 ? refuse('repeat', message('crack-safe.repeat', { row })) : read
}

function guess(state: State, typed: string): Result<State> {
  const read = readTry(state, typed)
  if (!read.ok) return read
  const history = [...state.history, rowFor(read.value, state.secret, state.byPlace)]
  const spent = history.length === SAFES[state.level].tries
  const status = read.value === state.secret ? 'won' : spent ? 'lost' : 'playing'
  return ok({ ...state, history, status, suggestion: undefined, fits: undefined })
}

function cross(state: State, symbol: string): Result<State> {
  const { level, crossed } = state
  if (![...SAFES[level].symbols].includes(symbol)) return wrongMove()
  return ok({
    ...state,
    crossed: crossed.includes(symbol) ? crossed.replace(symbol, '') : crossed + symbol,
  })
}

export function play(state: State, move: LoggedMove<'crack-safe'>): Result<State> {
  switch (move.type) {
    case 'guess':
      return guess(state, move.text)
    case 'cross':
      return cross(state, move.symbol)
    case 'hint':
      return ok({ ...state, hintedAt: state.history.length })
    case 'give-up':
      return ok({ ...state, status: 'lost', suggestion: undefined })
    case 'suggest-combination':
      return isCombination(state.level, move.text)
        ? ok({ ...state, suggestion: move.text })
        : wrongMove()
    case 'count-combinations':
      return ok({ ...state, fits: move.fits })
  }
}

export async function computerMove(
  state: State,
  { jobs }: CrackSafeServices,
): Promise<LoggedMove<'crack-safe'> | null> {
  if (state.helper && state.fits === undefined)
    return { type: 'count-combinations', fits: await jobs.countFits(positionAt(state)) }
  if (state.hintedAt === state.history.length && state.suggestion === undefined)
    return { type: 'suggest-combination', text: await jobs.hint(positionAt(state)) }
  return null
}

export function chartOf({ level, byPlace }: Puzzle): string {
  return byPlace ? BY_PLACE_CHART : level
}

export function chartName(chart: string): Message {
  return chart === BY_PLACE_CHART ? message('crack-safe.by-place-chart') : levelName(chart)
}

export function view(state: State): CrackSafeView {
  const { status, history, crossed, fits, suggestion, secret } = state
  return {
    ...positionAt(state),
    mode: 'crack-safe',
    status,
    guesses: history.length,
    lives: null,
    maxLives: null,
    subtitle: levelName(state.level),
    hintOnOffer: true,
    crossed,
    ...(fits !== undefined && { fits }),
    ...(suggestion && { suggestion }),
    ...(status !== 'playing' && { secret }),
  }
}
