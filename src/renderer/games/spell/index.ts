import { starterName } from '#contract/starter-lists'
import { app, change } from '../../state/app.svelte'
import { currentTranslator, t } from '../../state/text.svelte'
import { chosenSetup, settingsFor } from '../parts/options'
import type { GameScreen } from '../types'
import Art from './Art.svelte'
import Board from './Board.svelte'
import Options from './Options.svelte'
import Rules from './Rules.svelte'
import { remark } from './remark'

/** A beginner cannot read the choice, and is given the first list if its language is theirs. */
function hasToChoose(): boolean {
  const { spellList, beginner } = settingsFor('spell')
  return spellList === '' && !(beginner && app.overview.wordsLanguage === 'en')
}

function summary(): string {
  if (hasToChoose()) return t('spell.other-list')
  const name = starterName(chosenSetup('spell').list)
  return name ? currentTranslator().write(name) : t('spell.own-list')
}

export const spell = (): GameScreen<'spell'> => ({
  title: t('game.spell'),
  blurb: t('spell.blurb'),
  paint: 'green',
  playerGuesses: true,
  opensOptions: hasToChoose(),
  Art,
  Board,
  Options,
  howToPlay: () => [t('spell.rules.how'), t('spell.rules.slip')],
  Rules,
  summary,
  remark,
  chooseList: (spellList) => change({ spellList }),
})
