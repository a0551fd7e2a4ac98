import type { Setup } from '#contract/setup'
import { dailyLanguage } from '../../engine/games'
import { replay } from '../../engine/core/round'
import type { ActiveRoundRow } from '../../storage/rows'
import type { World } from '../world'
import { currentPlayerId, storePlayers } from '../players/players'
import { elapsedOf, type ActiveRound } from '../active-round'

const TURN = 'turn'
// A daily can be taken up only on its own day.
const MOST_PUT_ASIDE = 12

function toRow(world: World, id: string, active: ActiveRound): ActiveRoundRow {
  const { round, ...rest } = active
  const { record } = round
  const elapsedMs = Math.round(elapsedOf(world, active))
  const row = { ...rest, id, mode: record.setup.mode, record, elapsedMs }
  Reflect.deleteProperty(row, 'runningSince')
  return row
}

function fromRow(row: ActiveRoundRow | undefined): ActiveRound | null {
  if (!row) return null
  return { ...row, round: { ...replay(row.record), record: row.record }, runningSince: null }
}

/** The match turn that is on show, or else the current player's own round. */
export function activeRound(world: World): ActiveRound | null {
  if (world.active === undefined) {
    const turn = world.profile.turn.get(TURN)
    world.active = fromRow(
      turn?.shown ? turn : world.profile.round.get(currentPlayerId(world.profile)),
    )
  }
  return world.active
}

/** Has it read from the profile again, with its stopwatch standing. */
export function forgetActiveRound(world: World): void {
  clearTimeout(world.alarm)
  world.active = undefined
}

function store(world: World, active: ActiveRound, shown: boolean): void {
  const { turn, round } = world.profile
  if (active.match) turn.put({ ...toRow(world, TURN, active), shown })
  else round.put(toRow(world, active.playerId, active))
}

/** Stops the round on show and keeps it for later, as when another player sits down. */
export function leaveRound(world: World): void {
  const active = activeRound(world)
  if (active) store(world, active, false)
  forgetActiveRound(world)
}

export function setActiveRound(world: World, active: ActiveRound): void {
  // A match turn and a player's own round do not replace each other.
  const before = activeRound(world)
  if (before && Boolean(before.match) !== Boolean(active.match)) leaveRound(world)
  storePlayers(world.profile)
  world.active = active
  store(world, active, true)
}

/** Drops the turn of a match that has ended. */
export function dropTurn(world: World): void {
  if (world.active?.match) forgetActiveRound(world)
  world.profile.turn.delete(TURN)
}

/** Each language has a daily word of its own. */
export function dailySlot(playerId: string, setup: Setup, date: string): string {
  const language = dailyLanguage(setup) ?? 'en'
  return `${playerId}/${setup.mode}/${date}${language === 'en' ? '' : `/${language}`}`
}

export function matchSlot({ id, turn }: NonNullable<ActiveRound['match']>): string {
  return `${id}/${turn}`
}

function slotOf({ daily, match, playerId, round }: ActiveRound): string | undefined {
  if (daily) return dailySlot(playerId, round.record.setup, daily)
  return match && matchSlot(match)
}

/** The current player's round, though a match turn may be on show in its place. */
export function ownRound(world: World): ActiveRound | null {
  const active = activeRound(world)
  return active?.match ? fromRow(world.profile.round.get(currentPlayerId(world.profile))) : active
}

/** Puts a daily puzzle aside, so that leaving it gives no second try. */
export function putAside(world: World): void {
  const own = ownRound(world)
  const slot = own && slotOf(own)
  if (!slot) return
  const { shelf } = world.profile
  shelf.put(toRow(world, slot, own))
  for (const { id } of shelf.within(own.playerId).all().slice(0, -MOST_PUT_ASIDE)) shelf.delete(id)
}

export function findInSlot(world: World, slot: string): ActiveRound | null {
  const { turn, shelf } = world.profile
  const inPlay = [activeRound(world), ownRound(world), fromRow(turn.get(TURN))]
  return inPlay.find((round) => round && slotOf(round) === slot) ?? fromRow(shelf.get(slot))
}
