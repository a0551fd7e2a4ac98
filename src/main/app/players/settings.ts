import type { Translator } from '#catalogue/translator'
import type { Settings } from '#contract/settings'
import type { Variety } from '#contract/words'
import type { Barred } from '../../engine/words/barred'
import { barredIn } from '../../languages/barred'
import { chooseLocale, translatorFor } from '../../languages/catalogues'
import { WORD_LANGUAGES } from '../../languages/packs'
import type { Profile } from '../../storage/profile'
import { COMPUTERS_OWN, DEFAULT_SETTINGS } from '../../storage/settings'
import { lastKeyOf } from '../../storage/tables'
import type { World } from '../world'
import { currentPlayerId } from './players'

/** The computer's settings, with those of the current player or of another. */
export function settingsOf(profile: Profile, playerId = currentPlayerId(profile)): Settings {
  const saved = [...profile.settings.all(), ...profile.options.within(playerId).all()]
    .map(({ id, value }) => [lastKeyOf(id), value] as const)
    .filter(([name]) => Object.hasOwn(DEFAULT_SETTINGS, name))
  return { ...DEFAULT_SETTINGS, ...Object.fromEntries(saved), playerId }
}

export function putSettings(
  world: World,
  playerId: string,
  changes: Partial<Omit<Settings, 'playerId'>>,
): void {
  const { settings, options } = world.profile
  for (const [name, value] of Object.entries(changes)) {
    const [table, id] = COMPUTERS_OWN.includes(name)
      ? [settings, name]
      : [options, `${playerId}/${name}`]
    table.put({ ...table.get(id), id, value, at: world.now().toISOString() })
  }
}

/** The language of the screens: the player's choice, or else the system's. */
export function localeOf(world: World): string {
  return chooseLocale([settingsOf(world.profile).language, ...world.systemLanguages])
}

/** What must not appear beside words of a language, or of none, for whoever reads these screens. */
export function barredFor(world: World, language = 'en'): Barred {
  return barredIn(language, new Intl.Locale(localeOf(world)).language)
}

export function translatorOf(world: World): Promise<Translator> {
  return translatorFor(localeOf(world))
}

/** A player's settings, with the language and variety of their words worked out. */
export function optionsOf(world: World, playerId?: string): Settings & { variety: Variety } {
  const settings = settingsOf(world.profile, playerId)
  const { language, region } = new Intl.Locale(
    chooseLocale([settings.language, ...world.systemLanguages]),
  )
  const wanted = [settings.wordsLanguage, language]
  const usual = region === 'US' ? 'US' : 'GB'
  return {
    ...settings,
    wordsLanguage: wanted.find((code) => WORD_LANGUAGES.includes(code)) ?? 'en',
    variety: settings.variety === 'screens' ? usual : settings.variety,
  }
}
