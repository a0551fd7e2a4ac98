import type { Settings } from '#contract/settings'
import type { Variety } from '#contract/words'
import { WORD_LANGUAGES } from '../../languages/packs'
import type { Game } from '../game'
import { localeOf, settingsOf } from './settings'

/** The current player's settings, with the language and variety of their words worked out. */
export function optionsOf(game: Game): Settings & { variety: Variety } {
  const settings = settingsOf(game.profile)
  const { language, region } = new Intl.Locale(localeOf(game))
  const wanted = [settings.wordsLanguage, language]
  const usual = region === 'US' ? 'US' : 'GB'
  return {
    ...settings,
    wordsLanguage: wanted.find((code) => WORD_LANGUAGES.includes(code)) ?? 'en',
    variety: settings.variety === 'screens' ? usual : settings.variety,
  }
}
