import type { Overview } from '#contract/app'
import { ok, type Result } from '#contract/result'
import type { Settings } from '#contract/settings'
import { GAMES } from '../../engine/games'
import { deviceOf } from '../../storage/profile'
import { activeRound, leaveRound } from '../records/in-progress'
import type { World } from '../world'
import { currentPlayerId, findPlayer, playersOf, publicPlayer, unknownPlayer } from './players'
import { localeOf, optionsOf, putSettings, settingsOf } from './settings'

export function overviewOf(world: World): Overview {
  const { profile } = world
  const settings = settingsOf(profile)
  const options = optionsOf(world)
  return {
    settings,
    locale: localeOf(world),
    wordsLanguage: options.wordsLanguage,
    games: Object.values(GAMES).map((game) => game.options(options)),
    players: playersOf(profile).map(publicPlayer),
    notices: profile.notices(),
    restoredAt: deviceOf(profile).restoredAt,
  }
}

export function sendOverview(world: World): void {
  world.emit({ type: 'overview', overview: overviewOf(world) })
}

/** The round on show waits for its player, unless it is the newcomer's own turn in a match. */
function changePlayer(world: World, playerId: string): void {
  if (activeRound(world)?.playerId !== playerId) leaveRound(world)
  world.profile.device.put({ ...deviceOf(world.profile), playerId })
}

export function changeSettings(world: World, changes: Partial<Settings>): Result<Settings> {
  const { profile } = world
  const current = currentPlayerId(profile)
  const { playerId = current, ...others } = changes
  if (!findPlayer(profile, playerId)) return unknownPlayer()
  if (playerId !== current) changePlayer(world, playerId)
  putSettings(world, playerId, others)
  sendOverview(world)
  return ok(settingsOf(profile))
}
