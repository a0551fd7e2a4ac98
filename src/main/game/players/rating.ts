import type { Outcome } from '#contract/round'
import { summaryOf } from '../../engine/round'
import { ratingIn } from '../../engine/words/experience'
import type { Game } from '../game'
import type { ActiveRound } from '../rounds/active-round'
import { statisticsOf } from '../statistics/log'
import { findPlayer } from './players'

export function ratingOf(game: Game, playerId: string, language: string): number {
  const rung = findPlayer(game.profile, playerId)?.rung ?? 0
  return ratingIn(statisticsOf(game.profile, playerId).experience, language, rung)
}

/** What the round that has just been logged did to its player's rating. */
export function ratingEarned(game: Game, { round, playerId }: ActiveRound): Outcome['rating'] {
  const { rated } = summaryOf(round)
  const own = rated && statisticsOf(game.profile, playerId).experience.ratings[rated.language]
  return own && { now: own.rating, change: own.change }
}
