import type { Setup } from '#contract/setup'
import { dailyLanguage } from '../../engine/modes'
import { replay } from '../../engine/round'
import type { ActiveRoundRow } from '../../storage/rows'
import type { Game } from '../game'
import { currentPlayerId, storePlayers } from '../players/players'
import { elapsedOf, type ActiveRound } from './active-round'

const TURN = 'turn'
// A daily can be taken up only on its own day.
const MOST_PUT_ASIDE = 12

function toRow(game: Game, id: string, active: ActiveRound): ActiveRoundRow {
  const { round, ...rest } = active
  const { record } = round
  const elapsedMs = Math.round(elapsedOf(game, active))
  const row = { ...rest, id, mode: record.setup.mode, record, elapsedMs }
  Reflect.deleteProperty(row, 'runningSince')
  return row
}

function fromRow(row: ActiveRoundRow | undefined): ActiveRound | null {
  if (!row) return null
  return { ...row, round: { ...replay(row.record), record: row.record }, runningSince: null }
}

/** The match turn that is on show, or else the current player's own round. */
export function activeRound(game: Game): ActiveRound | null {
  if (game.active === undefined) {
    const turn = game.profile.turn.get(TURN)
    game.active = fromRow(
      turn?.shown ? turn : game.profile.round.get(currentPlayerId(game.profile)),
    )
  }
  return game.active
}

/** Has it read from the profile again, with its stopwatch standing. */
export function forgetActiveRound(game: Game): void {
  clearTimeout(game.alarm)
  game.active = undefined
}

function store(game: Game, active: ActiveRound, shown: boolean): void {
  const { turn, round } = game.profile
  if (active.match) turn.put({ ...toRow(game, TURN, active), shown })
  else round.put(toRow(game, active.playerId, active))
}

/** Stops the round on show and keeps it for later, as when another player sits down. */
export function leaveRound(game: Game): void {
  const active = activeRound(game)
  if (active) store(game, active, false)
  forgetActiveRound(game)
}

export function setActiveRound(game: Game, active: ActiveRound): void {
  // A match turn and a player's own round do not replace each other.
  const before = activeRound(game)
  if (before && Boolean(before.match) !== Boolean(active.match)) leaveRound(game)
  storePlayers(game.profile)
  game.active = active
  store(game, active, true)
}

/** Drops the turn of a match that has ended. */
export function dropTurn(game: Game): void {
  if (game.active?.match) forgetActiveRound(game)
  game.profile.turn.delete(TURN)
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
export function ownRound(game: Game): ActiveRound | null {
  const active = activeRound(game)
  return active?.match ? fromRow(game.profile.round.get(currentPlayerId(game.profile))) : active
}

/** Puts a daily puzzle aside, so that leaving it gives no second try. */
export function putAside(game: Game): void {
  const own = ownRound(game)
  const slot = own && slotOf(own)
  if (!slot) return
  const { shelf } = game.profile
  shelf.put(toRow(game, slot, own))
  for (const { id } of shelf.within(own.playerId).all().slice(0, -MOST_PUT_ASIDE)) shelf.delete(id)
}

export function findInSlot(game: Game, slot: string): ActiveRound | null {
  const { turn, shelf } = game.profile
  const inPlay = [activeRound(game), ownRound(game), fromRow(turn.get(TURN))]
  return inPlay.find((round) => round && slotOf(round) === slot) ?? fromRow(shelf.get(slot))
}
