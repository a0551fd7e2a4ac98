import { isOver, type Round } from '../engine/core/round'
import type { ActiveRoundRow } from '../storage/rows'

/** A round, with who plays it, for how long they have, and in what contest. */
export interface ActiveRound extends Omit<ActiveRoundRow, 'id' | 'mode' | 'record'> {
  round: Round
  /** When the stopwatch was started, or null while it stands still. */
  runningSince: number | null
}

/** What a finished round has earned, as it is kept. */
export type Earned = NonNullable<ActiveRound['outcome']>

/** A round that has had no time yet, or whose time does not count. */
export function untimed(roundId: string, playerId: string, round: Round): ActiveRound {
  return { roundId, playerId, round, elapsedMs: 0, runningSince: null }
}

interface Stopwatch {
  monotonic(): number
}

export function elapsedOf(watch: Stopwatch, { elapsedMs, runningSince }: ActiveRound): number {
  return elapsedMs + (runningSince === null ? 0 : watch.monotonic() - runningSince)
}

export function stopped(watch: Stopwatch, active: ActiveRound): ActiveRound {
  return { ...active, elapsedMs: elapsedOf(watch, active), runningSince: null }
}

/** Players are compared in these, so the coach keeps quiet. */
export function isContest({ daily, match, clock }: ActiveRound): boolean {
  return Boolean(daily ?? match ?? clock)
}

export function running(watch: Stopwatch, active: ActiveRound): ActiveRound {
  if (isOver(active.round)) return active
  return { ...active, runningSince: active.runningSince ?? watch.monotonic() }
}
