import type { Translator } from '#catalogue/translator'
import type { Settings } from '#contract/settings'
import type { Barred } from '../../engine/words/barred'
import { barredIn } from '../../languages/barred'
import { chooseLocale, translatorFor } from '../../languages/catalogues'
import type { Profile } from '../../storage/profile'
import { COMPUTERS_OWN, DEFAULT_SETTINGS } from '../../storage/settings'
import type { Game } from '../game'
import { currentPlayerId } from './players'

/** The computer's settings, with those of the current player or of another. */
export function settingsOf(profile: Profile, playerId = currentPlayerId(profile)): Settings {
  const saved = [...profile.settings.all(), ...profile.options.within(playerId).all()]
    .map(({ id, value }) => [id.split('/').at(-1) ?? '', value] as const)
    .filter(([name]) => Object.hasOwn(DEFAULT_SETTINGS, name))
  return { ...DEFAULT_SETTINGS, ...Object.fromEntries(saved), playerId }
}

export function putSettings(
  game: Game,
  playerId: string,
  changes: Partial<Omit<Settings, 'playerId'>>,
): void {
  const { settings, options } = game.profile
  for (const [name, value] of Object.entries(changes)) {
    const [table, id] = COMPUTERS_OWN.includes(name)
      ? [settings, name]
      : [options, `${playerId}/${name}`]
    table.put({ ...table.get(id), id, value, at: game.now().toISOString() })
  }
}

/** The language of the screens: the player's choice, or else the system's. */
export function localeOf(game: Game): string {
  return chooseLocale([settingsOf(game.profile).language, ...game.systemLanguages])
}

/** What must not appear beside words of a language, or of none, for whoever reads these screens. */
export function barredFor(game: Game, language = 'en'): Barred {
  return barredIn(language, new Intl.Locale(localeOf(game)).language)
}

export function translatorOf(game: Game): Promise<Translator> {
  return translatorFor(localeOf(game))
}
