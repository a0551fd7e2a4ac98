import { ok, refuse, type Result } from '#contract/result'
import type { Move, RoundView } from '#contract/round'
import type { Setup } from '#contract/setup'
import { isOver, play as playRound } from '../engine/round'
import { nextPuzzle, seatAgainstClock, timeLeft, timeUp } from './clock'
import { seatDaily } from './daily'
import { wakeMindFor, type Game } from './game'
import { settingsOf } from './household'
import { isContest, present } from './present'
import { seat } from './seating'
import { record, settle } from './settle'
import { currentSitting, keep, running, shelveCurrent, stopped, type Sitting } from './sitting'

// A run's time is saved this often, so that killing the app does not win thinking time back.
const CHECKPOINT_MS = 5000

function ringAlarm(game: Game): void {
  const sitting = checkedSitting(game)
  if (!sitting) return
  const round = show(game, sitting)
  if (round.status !== 'playing') game.emit({ type: 'round', round })
}

/** Makes a sitting the current one, and gives its view. */
function show(game: Game, sitting: Sitting): RoundView {
  keep(game, sitting)
  clearTimeout(game.alarm)
  const left = timeLeft(game, sitting)
  if (left !== null) {
    const delay = Math.min(CHECKPOINT_MS, Math.ceil(left))
    game.alarm = setTimeout(() => void game.inTurn(() => ringAlarm(game)), delay).unref()
  }
  return present(game, sitting)
}

/** The current sitting, ended first if its time is up. */
function checkedSitting(game: Game): Sitting | null {
  const sitting = currentSitting(game)
  if (sitting && (timeLeft(game, sitting) ?? 1) <= 0) keep(game, timeUp(game, sitting))
  return currentSitting(game)
}

/** Replaces the round in progress. */
export function begin(game: Game, sitting: Result<Sitting>): Result<RoundView> {
  if (!sitting.ok) return sitting
  wakeMindFor(game, sitting.value.round.mode)
  if (checkedSitting(game)?.roundId !== sitting.value.roundId) shelveCurrent(game)
  return ok(show(game, running(game, sitting.value)))
}

export async function startRound(game: Game, setup: Setup): Promise<Result<RoundView>> {
  const { playerId } = settingsOf(game.profile)
  if ('daily' in setup && setup.daily)
    return begin(game, await seatDaily(game, playerId, setup.mode))
  if ('clock' in setup && setup.clock)
    return begin(game, await seatAgainstClock(game, playerId, setup))
  return begin(game, await seat(game, playerId, setup))
}

export async function play(game: Game, move: Move): Promise<Result<RoundView>> {
  const before = checkedSitting(game)
  if (!before) return refuse('no-round', 'Start a round first.')
  if (!isOver(before.round)) {
    if (before.clock && before.runningSince === null)
      return refuse('paused', 'The clock is paused.')
    if (move.type === 'hint' && isContest(before)) {
      return refuse('no-hint', 'There are no hints in this round.')
    }
  }
  const round = await playRound(before.round, move, game.thinking)
  if (!round.ok) return round

  const after = { ...running(game, before), round: round.value }
  if (!isOver(after.round)) return ok(show(game, after))
  record(game, after)
  const next = after.clock
    ? await nextPuzzle(game, after, after.clock)
    : settle(game, stopped(game, after))
  return ok(show(game, next))
}

export function currentRound(game: Game): RoundView | null {
  const sitting = checkedSitting(game)
  return sitting && present(game, sitting)
}

export function pause(game: Game): RoundView | null {
  const sitting = checkedSitting(game)
  if (!sitting || sitting.runningSince === null) return currentRound(game)
  return show(game, stopped(game, sitting))
}

export function resume(game: Game): RoundView | null {
  const sitting = checkedSitting(game)
  if (!sitting) return null
  wakeMindFor(game, sitting.round.mode)
  return show(game, running(game, sitting))
}
