import type { Household, Snapshot } from '#contract/app'
import { describeRules } from '../engine/rules'
import { SCREEN_LANGUAGES } from '../languages/catalogues'
import { categoriesOf, WORD_LANGUAGES } from '../languages/packs'
import type { Game } from './game'
import { householdOf } from './players/household'
import { currentRound } from './rounds/play'

export function checkedHousehold(game: Game): Household {
  // Reading the scores now finds any damage while the spare copy is still good.
  game.profile.scores.all()
  return householdOf(game)
}

export function snapshotOf(game: Game): Omit<Snapshot, 'version'> {
  const round = currentRound(game)
  const household = checkedHousehold(game)
  const { wordsLanguage } = household
  const rules = describeRules({
    screenLanguages: SCREEN_LANGUAGES,
    wordLanguages: WORD_LANGUAGES,
    wordsLanguage,
    categories: categoriesOf(wordsLanguage),
  })
  return { ...household, rules, round }
}
