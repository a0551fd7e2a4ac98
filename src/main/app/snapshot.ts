import type { Overview, Snapshot } from '#contract/app'
import { figuresFor } from '../engine/core/figures'
import { SCREEN_LANGUAGES } from '../languages/catalogues'
import { categoriesOf, WORD_LANGUAGES } from '../languages/packs'
import type { World } from './world'
import { overviewOf } from './players/overview'
import { currentRound } from './play/play'

export function checkedOverview(world: World): Overview {
  // Reading the scores now finds any damage while the spare copy is still good.
  world.profile.scores.all()
  return overviewOf(world)
}

export function snapshotOf(world: World): Omit<Snapshot, 'version'> {
  const round = currentRound(world)
  const overview = checkedOverview(world)
  const { wordsLanguage } = overview
  const rules = figuresFor({
    screenLanguages: SCREEN_LANGUAGES,
    wordLanguages: WORD_LANGUAGES,
    wordsLanguage,
    categories: categoriesOf(wordsLanguage),
  })
  return { ...overview, rules, round }
}
