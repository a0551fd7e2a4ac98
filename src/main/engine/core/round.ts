import * as v from 'valibot'
import { message } from '#catalogue/message'
import { isMoveOf, loggedMoveSchema, type LoggedMove, type Move } from '#contract/moves'
import { ok, refuse, type Result } from '#contract/result'
import { setupSchema, type BoardView, type Setup } from '#contract/setup'
import { GAMES } from '../games'
import type { DealContext } from './dealing'
import type { AnyGame, RoundSummary } from './game'
import { wrongMove } from './moves'
import type { Services } from './services'

/** All that there is to know about a round. It holds the puzzle itself, never a seed. */
export interface RoundRecord {
  setup: Setup
  puzzle: unknown
  moves: LoggedMove[]
}

/** A record with the state that its moves lead to. */
export interface Round {
  record: RoundRecord
  game: AnyGame
  state: unknown
}

export function viewOf({ game, state }: Round): BoardView {
  return game.view(state)
}

export function summaryOf({ game, state }: Round): RoundSummary {
  return game.summary(state)
}

export function isOver(round: Round): boolean {
  return viewOf(round).status !== 'playing'
}

export function isReviewable(round: Round): boolean {
  return isOver(round) && round.game.coach !== undefined && viewOf(round).guesses > 0
}

/** The setup with which a friend plays the same puzzle, once the round is over. */
export function challengeOf(round: Round): Setup | null {
  return isOver(round) ? (round.game.challenge?.(round.state) ?? null) : null
}

function begin(setup: Setup, puzzle: unknown): Round {
  const game = GAMES[setup.mode]
  return { record: { setup, puzzle, moves: [] }, game, state: game.start(puzzle) }
}

export function apply(round: Round, move: LoggedMove): Result<Round> {
  if (isOver(round) && !round.game.movesAfterEnd?.includes(move.type)) {
    return refuse('round-over', message('round.over'))
  }
  if (!isMoveOf(round.record.setup.mode, move)) return wrongMove()
  const state = round.game.play(round.state, move)
  if (!state.ok) return state
  const record = { ...round.record, moves: [...round.record.moves, move] }
  return ok({ ...round, record, state: state.value })
}

async function letComputerMove(round: Round, services: Services): Promise<Result<Round>> {
  const move = isOver(round) ? null : await round.game.computerMove?.(round.state, services)
  return move ? apply(round, move) : ok(round)
}

export async function deal(
  setup: Setup,
  context: DealContext,
  services: Services,
): Promise<Result<Round>> {
  const puzzle = await GAMES[setup.mode].deal(setup, context, services)
  return puzzle.ok ? letComputerMove(begin(setup, puzzle.value), services) : puzzle
}

/** The player's move, followed by the computer's reply. */
export async function play(round: Round, move: Move, services: Services): Promise<Result<Round>> {
  const next = apply(round, move)
  if (!next.ok) return next
  const checked = await round.game.checkMove?.(round.state, move, services)
  return checked?.ok === false ? checked : letComputerMove(next.value, services)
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
  if (!round.ok) throw new Error(`A round does not replay: ${round.error.code}`)
  return round.value
}

export const recordSchema: v.GenericSchema<unknown, RoundRecord> = v.pipe(
  v.object({ setup: setupSchema, puzzle: v.unknown(), moves: v.array(loggedMoveSchema) }),
  v.check(
    (record) => v.is(GAMES[record.setup.mode].puzzleSchema, record.puzzle) && tryReplay(record).ok,
  ),
)
