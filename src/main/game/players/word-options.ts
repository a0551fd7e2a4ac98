import type { Settings } from '#contract/settings'
import type { Variety } from '#contract/words'
import { chooseLocale } from '../../languages/catalogues'
import { WORD_LANGUAGES } from '../../languages/packs'
import type { Game } from '../game'
import { settingsOf } from './settings'

/** A player's settings, with the language and variety of their words worked out. */
export function optionsOf(game: Game, playerId?: string): Settings & { variety: Variety } {
  const settings = settingsOf(game.profile, playerId)
  const { language, region } = new Intl.Locale(
    chooseLocale([settings.language, ...game.systemLanguages]),
  )
  const wanted = [settings.wordsLanguage, language]
  const usual = region === 'US' ? 'US' : 'GB'
  return {
    ...settings,
    wordsLanguage: wanted.find((code) => WORD_LANGUAGES.includes(code)) ?? 'en',
    variety: settings.variety === 'screens' ? usual : settings.variety,
  }
}
