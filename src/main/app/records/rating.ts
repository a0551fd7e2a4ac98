import type { Outcome } from '#contract/round'
import { summaryOf } from '../../engine/core/round'
import { ratingIn } from '../../engine/words/experience'
import type { World } from '../world'
import type { ActiveRound } from '../active-round'
import { statisticsOf } from './log'
import { findPlayer } from '../players/players'

export function ratingOf(world: World, playerId: string, language: string): number {
  const rung = findPlayer(world.profile, playerId)?.rung ?? 0
  return ratingIn(statisticsOf(world.profile, playerId).experience, language, rung)
}

/** What the round that has just been logged did to its player's rating. */
export function ratingEarned(world: World, { round, playerId }: ActiveRound): Outcome['rating'] {
  const { rated } = summaryOf(round)
  const own = rated && statisticsOf(world.profile, playerId).experience.ratings[rated.language]
  return own && { now: own.rating, change: own.change }
}
