import { message } from '#catalogue/message'
import { ok, refuse, type Result } from '#contract/result'
import { CLOCK_MS } from '#contract/round'
import type { Setup } from '#contract/setup'
import { apply, summaryOf, viewOf } from '../../engine/core/round'
import { isByFriend } from '../../engine/games'
import { elapsedOf, type ActiveRound } from '../active-round'
import { scoreRun } from '../records/scores'
import type { World } from '../world'
import { dealRound } from './dealer'

export async function clockRound(
  world: World,
  playerId: string,
  setup: Setup,
): Promise<Result<ActiveRound>> {
  if (isByFriend(setup) || ('missed' in setup && setup.missed)) {
    return refuse('no-clock', message('clock.computer-picks'))
  }
  const active = await dealRound(world, playerId, setup)
  return active.ok
    ? ok({ ...active.value, clock: { solved: 0, guesses: 0, helped: false } })
    : active
}

/** Null unless a run is under way. */
export function timeLeft(world: World, active: ActiveRound | null): number | null {
  if (!active?.clock || active.runningSince === null) return null
  return CLOCK_MS - elapsedOf(world, active)
}

/** Ends the run. The puzzle in hand is shown, and counts neither way. */
export function endRun(world: World, active: ActiveRound): ActiveRound {
  const shown = apply(active.round, { type: 'give-up' })
  const round = shown.ok ? shown.value : active.round
  const run = { ...active, round, elapsedMs: CLOCK_MS, runningSince: null }
  return { ...run, outcome: scoreRun(world, run) }
}

/** Counts the puzzle just finished, and deals the next without stopping the clock. */
export async function nextPuzzle(
  world: World,
  active: ActiveRound,
  old: NonNullable<ActiveRound['clock']>,
): Promise<ActiveRound> {
  const { status, guesses, secret } = viewOf(active.round)
  const won = status === 'won'
  const clock = {
    solved: old.solved + Number(won),
    guesses: old.guesses + guesses,
    helped: old.helped || summaryOf(active.round).helped,
    previous: secret === undefined ? undefined : { secret, won },
  }
  const next = await dealRound(world, active.playerId, active.round.record.setup)
  if (!next.ok) return endRun(world, { ...active, clock })
  return { ...active, roundId: next.value.roundId, round: next.value.round, clock }
}
