import { message } from '#catalogue/message'
import type { Move } from '#contract/moves'
import { ok, refuse, type Result } from '#contract/result'
import type { RoundView } from '#contract/round'
import { isOver, play as playRound } from '../../engine/core/round'
import { isContest, running, stopped, type ActiveRound } from '../active-round'
import { servicesOf, warmUpFor } from '../library/services'
import { recordTry } from '../library/tries'
import { ownRound, putAside } from '../records/in-progress'
import { unlogRound } from '../records/log'
import { endRound, type World } from '../world'
import { nextPuzzle } from './clock'
import { checkedRound, show } from './timekeeping'
import { roundView } from './view'

/** Replaces the round in progress. */
export function begin(world: World, active: Result<ActiveRound>): Result<RoundView> {
  if (!active.ok) return active
  warmUpFor(world, active.value.round)
  if (checkedRound(world)?.roundId !== active.value.roundId) putAside(world)
  return ok(show(world, running(world, active.value)))
}

export async function play(world: World, move: Move): Promise<Result<RoundView>> {
  const before = checkedRound(world)
  if (!before) return refuse('no-round', message('round.none'))
  if (!isOver(before.round)) {
    if (before.clock && before.runningSince === null)
      return refuse('paused', message('clock.paused'))
    if (move.type === 'hint' && isContest(before)) {
      return refuse('no-hint', message('round.no-hints'))
    }
  }
  const round = await playRound(before.round, move, servicesOf(world, before.round))
  if (!round.ok) return round

  if (isOver(before.round) && !unlogRound(world.profile, before)) {
    return refuse('round-over', message('round.over'))
  }

  const after = running(world, { ...before, round: round.value, outcome: undefined })
  if (!isOver(after.round)) {
    recordTry(world, after)
    return ok(show(world, after))
  }
  const ended = endRound(world, stopped(world, after))
  // A run goes on with its stopwatch running.
  return ok(show(world, after.clock ? await nextPuzzle(world, after, after.clock) : ended))
}

export function ownRoundView(world: World): RoundView | null {
  const own = ownRound(world)
  return own && roundView(world, own)
}

/** Brings the player's own round back, though a match turn may be on show. It does not resume. */
export function returnToRound(world: World): Result<RoundView> {
  const own = ownRound(world)
  return own ? ok(show(world, own)) : refuse('no-round', message('round.none'))
}

export function currentRound(world: World): RoundView | null {
  const active = checkedRound(world)
  return active && roundView(world, active)
}

export function pause(world: World): RoundView | null {
  const active = checkedRound(world)
  if (!active || active.runningSince === null) return currentRound(world)
  return show(world, stopped(world, active))
}

export function resume(world: World): RoundView | null {
  const active = checkedRound(world)
  if (!active) return null
  warmUpFor(world, active.round)
  return show(world, running(world, active))
}
