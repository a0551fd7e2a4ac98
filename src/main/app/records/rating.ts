import { summaryOf } from '../../engine/core/round'
import { ratingIn } from '../../engine/core/experience'
import { isSettled, type Rating } from '../../engine/core/rating'
import type { ActiveRound, Earned } from '../active-round'
import type { World } from '../world'
import { firstReleaseLevel, statisticsOf } from './log'

export function ratingOf(world: World, playerId: string, key: string): Rating {
  const { profile } = world
  return ratingIn(
    statisticsOf(profile, playerId).experience,
    key,
    firstReleaseLevel(profile, playerId),
  )
}

/** What the round that has just been logged did to its player's rating. */
export function ratingEarned(
  world: World,
  { round, playerId }: ActiveRound,
): Partial<Earned> | undefined {
  const { rated } = summaryOf(round)
  const own = rated && statisticsOf(world.profile, playerId).experience.ratings[rated.key]
  if (!own) return undefined
  const unsettled = !isSettled(own) && { unsettled: true }
  return { rating: { now: Math.round(own.rating), change: own.change, ...unsettled } }
}
