import { PAST_DAYS } from '#contract/daily'
import type { Setup } from '#contract/setup'
import { dateOf, dayOf } from '../../engine/core/calendar'
import { replay } from '../../engine/core/round'
import { dailyLanguage } from '../../engine/games'
import type { ActiveRoundRow } from '../../storage/rows'
import { elapsedOf, stopped, type ActiveRound } from '../active-round'
import { currentPlayerId, storePlayers } from '../players/players'
import type { World } from '../world'

const TURN = 'turn'
/** Of the dailies that are put aside and have no try at stake. */
const MOST_SPARE = 12

function toRow(world: World, id: string, active: ActiveRound): ActiveRoundRow {
  const { round, ...rest } = active
  const { record } = round
  const elapsedMs = Math.round(elapsedOf(world, active))
  const row = { ...rest, id, mode: record.setup.mode, record, elapsedMs }
  Reflect.deleteProperty(row, 'runningSince')
  return row
}

/** A saved row has no running stopwatch and has to be replayed, so each keeps its round. */
const roundsOfRows = new WeakMap<ActiveRoundRow, ActiveRound>()

function fromRow(row: ActiveRoundRow | undefined): ActiveRound | null {
  if (!row) return null
  const active = roundsOfRows.get(row) ?? {
    ...row,
    round: { ...replay(row.record), record: row.record },
    runningSince: null,
  }
  roundsOfRows.set(row, active)
  return active
}

/** The current player's round, though a match turn may be on show in its place. */
export function ownRound({ profile }: World): ActiveRound | null {
  return fromRow(profile.round.get(currentPlayerId(profile)))
}

/** The match turn that is on show, or else the current player's own round. */
export function activeRound(world: World): ActiveRound | null {
  const turn = world.profile.turn.get(TURN)
  return turn?.shown ? fromRow(turn) : ownRound(world)
}

function store(world: World, active: ActiveRound, shown: boolean): void {
  const { turn, round } = world.profile
  const row = toRow(world, active.match ? TURN : active.playerId, active)
  if (active.match) turn.put(Object.assign(row, { shown }))
  else round.put(row)
  roundsOfRows.set(row, active)
}

/** Stops the round on show and keeps it for later, as when another player sits down. */
export function leaveRound(world: World): void {
  const active = activeRound(world)
  if (active) store(world, stopped(world, active), false)
}

export function setActiveRound(world: World, active: ActiveRound): void {
  // A match turn and a player's own round do not replace each other.
  const before = activeRound(world)
  if (before && Boolean(before.match) !== Boolean(active.match)) leaveRound(world)
  storePlayers(world.profile)
  store(world, active, true)
}

export function endMatch({ profile }: World): void {
  profile.match.remove(() => true)
  profile.turn.delete(TURN)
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

/** Puts a daily puzzle aside, so that leaving it gives no second try. */
export function putAside(world: World): void {
  const own = ownRound(world)
  const slot = own && slotOf(own)
  if (!slot) return
  const aside = world.profile.shelf
  aside.put(toRow(world, slot, own))
  const earliest = dateOf(dayOf(world.now()) - PAST_DAYS)
  const spare = aside
    .within(own.playerId)
    .all()
    .filter(({ id, daily = '' }) => daily < earliest || world.profile.dailies.get(id))
  for (const { id } of spare.slice(0, -MOST_SPARE)) aside.delete(id)
}

export function findInSlot(world: World, slot: string): ActiveRound | null {
  const { turn, shelf: aside } = world.profile
  const inPlay = [activeRound(world), ownRound(world), fromRow(turn.get(TURN))]
  return inPlay.find((round) => round && slotOf(round) === slot) ?? fromRow(aside.get(slot))
}
