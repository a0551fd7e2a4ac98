import { isOver, replay, type Round } from '../engine/round'
import type { SittingRow } from '../storage/rows'
import type { Game } from './game'

const CURRENT = 'current'
// Room for both daily puzzles of every player that there can be, and for a match's turns.
const SHELF_SIZE = 150

/** A round, with who plays it, for how long they have, and on what occasion. */
export interface Sitting extends Omit<SittingRow, 'id' | 'mode' | 'record'> {
  round: Round
  /** When the stopwatch was started, or null while it stands still. */
  runningSince: number | null
}

export function elapsedOf(game: Game, { elapsedMs, runningSince }: Sitting): number {
  return elapsedMs + (runningSince === null ? 0 : game.monotonic() - runningSince)
}

export function stopped(game: Game, sitting: Sitting): Sitting {
  return { ...sitting, elapsedMs: elapsedOf(game, sitting), runningSince: null }
}

export function running(game: Game, sitting: Sitting): Sitting {
  if (isOver(sitting.round)) return sitting
  return { ...sitting, runningSince: sitting.runningSince ?? game.monotonic() }
}

function toRow(game: Game, id: string, sitting: Sitting): SittingRow {
  const { roundId, playerId, daily, match, clock, outcome } = sitting
  const { record } = sitting.round
  const elapsedMs = Math.round(elapsedOf(game, sitting))
  return {
    id,
    roundId,
    mode: record.setup.mode,
    playerId,
    record,
    elapsedMs,
    daily,
    match,
    clock,
    outcome,
  }
}

function fromRow(row: SittingRow | undefined): Sitting | null {
  return row ? { ...row, round: replay(row.record), runningSince: null } : null
}

export function currentSitting(game: Game): Sitting | null {
  if (game.sitting === undefined) game.sitting = fromRow(game.profile.round.get(CURRENT))
  return game.sitting
}

export function keep(game: Game, sitting: Sitting | null): void {
  game.sitting = sitting
  game.profile.round.replace(sitting ? [toRow(game, CURRENT, sitting)] : [])
}

export function dailySlot(playerId: string, mode: string, date: string): string {
  return `${playerId}/${mode}/${date}`
}

export function matchSlot({ id, turn }: NonNullable<Sitting['match']>): string {
  return `${id}/${turn}`
}

function slotOf({ daily, match, playerId, round }: Sitting): string | undefined {
  if (daily) return dailySlot(playerId, round.record.setup.mode, daily)
  return match && matchSlot(match)
}

/** Puts a daily puzzle or a match turn aside, so that leaving it gives no second try. */
export function shelveCurrent(game: Game): void {
  const sitting = currentSitting(game)
  const slot = sitting && slotOf(sitting)
  if (!slot || (sitting.match && isOver(sitting.round))) return
  const others = game.profile.shelf.all().filter((row) => row.id !== slot)
  game.profile.shelf.replace([...others, toRow(game, slot, sitting)].slice(-SHELF_SIZE))
  game.profile.shelf.save()
}

export function findInSlot(game: Game, slot: string): Sitting | null {
  const current = currentSitting(game)
  return current && slotOf(current) === slot ? current : fromRow(game.profile.shelf.get(slot))
}
