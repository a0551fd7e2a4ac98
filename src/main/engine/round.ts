import * as v from 'valibot'
import { ok, refuse, type Result } from '#contract/result'
import type { BoardView } from '#contract/round'
import type { Setup } from '#contract/setup'
import type { Mind, Mode, Supplies, Tally } from './mode'
import { MODES, setupSchema } from './modes'
import { loggedMoveSchema, type LoggedMove } from './moves'

/** All that there is to know about a round. It holds the puzzle itself, never a seed. */
export interface RoundRecord {
  setup: Setup
  puzzle: unknown
  moves: LoggedMove[]
}

/** A record with the state that its moves lead to. */
export interface Round {
  record: RoundRecord
  mode: Mode
  state: unknown
}

export function viewOf({ mode, state }: Round): BoardView {
  return mode.view(state)
}

export function tallyOf({ mode, state }: Round): Tally {
  return mode.tally(state)
}

export function isOver(round: Round): boolean {
  return viewOf(round).status !== 'playing'
}

export function isReviewable(round: Round): boolean {
  return isOver(round) && round.mode.coach !== undefined && viewOf(round).guesses > 0
}

/** The setup with which a friend plays the same puzzle, once the round is over. */
export function challengeOf(round: Round): Setup | null {
  return isOver(round) ? round.mode.challenge(round.state) : null
}

function begin(setup: Setup, puzzle: unknown): Round {
  const mode = MODES[setup.mode]
  return { record: { setup, puzzle, moves: [] }, mode, state: mode.start(puzzle) }
}

export function apply(round: Round, move: LoggedMove): Result<Round> {
  if (isOver(round)) return refuse('round-over', 'This round is over.')
  const state = round.mode.play(round.state, move)
  if (!state.ok) return state
  const record = { ...round.record, moves: [...round.record.moves, move] }
  return ok({ ...round, record, state: state.value })
}

async function letComputerMove(round: Round, mind: Mind): Promise<Result<Round>> {
  const move = isOver(round) ? null : await round.mode.computerMove?.(round.state, mind)
  return move ? apply(round, move) : ok(round)
}

export async function deal(setup: Setup, supplies: Supplies, mind: Mind): Promise<Result<Round>> {
  const puzzle = MODES[setup.mode].deal(setup, supplies)
  return puzzle.ok ? letComputerMove(begin(setup, puzzle.value), mind) : puzzle
}

/** The player's move, followed by the computer's reply. */
export async function play(round: Round, move: LoggedMove, mind: Mind): Promise<Result<Round>> {
  const next = apply(round, move)
  return next.ok ? letComputerMove(next.value, mind) : next
}

function tryReplay(record: RoundRecord): Result<Round> {
  return record.moves.reduce<Result<Round>>(
    (round, move) => (round.ok ? apply(round.value, move) : round),
    ok(begin(record.setup, record.puzzle)),
  )
}

/** For records that have passed `recordSchema`. */
export function replay(record: RoundRecord): Round {
  const round = tryReplay(record)
  if (!round.ok) throw new Error(`A round does not replay: ${round.error.message}`)
  return round.value
}

export const recordSchema: v.GenericSchema<unknown, RoundRecord> = v.pipe(
  v.object({ setup: setupSchema, puzzle: v.unknown(), moves: v.array(loggedMoveSchema) }),
  v.check(
    (record) => v.is(MODES[record.setup.mode].puzzleSchema, record.puzzle) && tryReplay(record).ok,
  ),
)
