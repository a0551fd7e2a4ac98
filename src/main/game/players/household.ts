import type { Household } from '#contract/app'
import { ok, type Result } from '#contract/result'
import type { Settings } from '#contract/settings'
import { MODES } from '../../engine/modes'
import type { Game } from '../game'
import { findPlayer, playersOf, publicPlayer, unknownPlayer } from './players'
import { localeOf, settingsOf } from './settings'
import { optionsOf } from './word-options'

export function householdOf(game: Game): Household {
  const { profile } = game
  const settings = settingsOf(profile)
  const options = optionsOf(game)
  return {
    settings,
    locale: localeOf(game),
    wordsLanguage: options.wordsLanguage,
    games: Object.values(MODES).map((mode) => mode.options(options)),
    players: playersOf(profile).map(publicPlayer),
    notices: profile.notices(),
  }
}

export function broadcastHousehold(game: Game): void {
  game.emit({ type: 'household', household: householdOf(game) })
}

export function changeSettings(game: Game, changes: Partial<Settings>): Result<Settings> {
  const { profile } = game
  if (changes.playerId !== undefined && !findPlayer(profile, changes.playerId))
    return unknownPlayer()
  for (const [id, value] of Object.entries(changes)) profile.settings.put({ id, value })
  broadcastHousehold(game)
  return ok(settingsOf(profile))
}
