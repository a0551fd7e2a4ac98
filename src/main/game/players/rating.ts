import { ratingAfter } from '../../engine/words/rating'
import type { RoundRecord } from '../../engine/round'
import type { Game } from '../game'
import { recentRounds } from '../statistics/log'
import { findPlayer } from './players'

export function ratingOf(game: Game, playerId: string, language: string): number {
  const rung = language === 'en' ? (findPlayer(game.profile, playerId)?.rung ?? 0) : 0
  return ratingAfter(rung, [])
}

export function beginnerWinsOf(game: Game, playerId: string): number {
  return recentRounds(game.profile, playerId).filter((row) => isBeginners(row.record)).length
}

function isBeginners({ setup }: RoundRecord): boolean {
  return 'beginner' in setup && Boolean(setup.beginner)
}
