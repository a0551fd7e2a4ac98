import type { Translator } from '#catalogue/translator'
import type { Settings } from '#contract/settings'
import { chooseLocale, translatorFor } from '../../languages/catalogues'
import type { Profile } from '../../storage/profile'
import { DEFAULT_SETTINGS } from '../../storage/settings'
import type { Game } from '../game'
import { findPlayer, playersOf } from './players'

export function settingsOf(profile: Profile): Settings {
  const saved = profile.settings.all().filter(({ id }) => Object.hasOwn(DEFAULT_SETTINGS, id))
  const settings: Settings = {
    ...DEFAULT_SETTINGS,
    ...Object.fromEntries(saved.map(({ id, value }) => [id, value])),
  }
  return {
    ...settings,
    playerId: (findPlayer(profile, settings.playerId) ?? playersOf(profile)[0]).id,
  }
}

/** The language of the screens: the player's choice, or else the system's. */
export function localeOf(game: Game): string {
  return chooseLocale([settingsOf(game.profile).language, ...game.systemLanguages])
}

export function translatorOf(game: Game): Promise<Translator> {
  return translatorFor(localeOf(game))
}
