// Which finished rounds may be looked at, and by whom.
import { localDate } from '../../engine/core/calendar'
import type { RoundRow } from '../../storage/rows'
import { currentPlayerId, playersOf } from '../players/players'
import type { World } from '../world'
import { dailySlot, findInSlot } from './in-progress'
import { recentRound, roundsOf } from './log'

/** A daily that the player who is looking can still play: today's, a later one, or a begun one. */
export function isSpoiler(world: World, { daily, record }: RoundRow): boolean {
  if (!daily) return false
  const slot = dailySlot(currentPlayerId(world.profile), record.setup, daily)
  if (world.profile.dailies.get(slot)) return false
  return daily >= localDate(world.now()) || findInSlot(world, slot) !== null
}

/** One of the current player's rounds or of anyone's recent ones, unless it would spoil a daily. */
export function findRound(world: World, roundId: string): RoundRow | undefined {
  const { profile } = world
  const current = currentPlayerId(profile)
  // Statistics that are not kept have not been shown, so their rounds cannot be asked for.
  const shown = playersOf(profile).filter(({ id }) => id !== current && profile.statistics.get(id))
  const row =
    recentRound(profile, current, roundId) ??
    shown.map(({ id }) => recentRound(profile, id, roundId)).find(Boolean) ??
    roundsOf(profile, current).find((own) => own.roundId === roundId)
  return row && !isSpoiler(world, row) ? row : undefined
}
