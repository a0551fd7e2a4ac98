import { isOver, replay } from '../../engine/round'
import type { ActiveRoundRow } from '../../storage/rows'
import type { Game } from '../game'
import { elapsedOf, type ActiveRound } from './active-round'

const CURRENT = 'current'
// Room for both daily puzzles of every player that there can be, and for a match's turns.
const MOST_PUT_ASIDE = 150

function toRow(game: Game, id: string, active: ActiveRound): ActiveRoundRow {
  const { roundId, playerId, daily, match, clock, outcome } = active
  const { record } = active.round
  const elapsedMs = Math.round(elapsedOf(game, active))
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

function fromRow(row: ActiveRoundRow | undefined): ActiveRound | null {
  return row ? { ...row, round: replay(row.record), runningSince: null } : null
}

export function activeRound(game: Game): ActiveRound | null {
  if (game.active === undefined) game.active = fromRow(game.profile.round.get(CURRENT))
  return game.active
}

export function setActiveRound(game: Game, active: ActiveRound | null): void {
  game.active = active
  game.profile.round.replace(active ? [toRow(game, CURRENT, active)] : [])
}

export function dailySlot(playerId: string, mode: string, date: string): string {
  return `${playerId}/${mode}/${date}`
}

export function matchSlot({ id, turn }: NonNullable<ActiveRound['match']>): string {
  return `${id}/${turn}`
}

function slotOf({ daily, match, playerId, round }: ActiveRound): string | undefined {
  if (daily) return dailySlot(playerId, round.record.setup.mode, daily)
  return match && matchSlot(match)
}

/** Puts a daily puzzle or a match turn aside, so that leaving it gives no second try. */
export function putAside(game: Game): void {
  const active = activeRound(game)
  const slot = active && slotOf(active)
  if (!slot || (active.match && isOver(active.round))) return
  const others = game.profile.shelf.all().filter((row) => row.id !== slot)
  game.profile.shelf.replace([...others, toRow(game, slot, active)].slice(-MOST_PUT_ASIDE))
  game.profile.shelf.save()
}

export function findInSlot(game: Game, slot: string): ActiveRound | null {
  const current = activeRound(game)
  return current && slotOf(current) === slot ? current : fromRow(game.profile.shelf.get(slot))
}
