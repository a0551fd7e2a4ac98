import { app, change } from '../../state/app.svelte'
import { t } from '../../state/text.svelte'
import { settingsFor } from '../parts/options'
import type { GameScreen } from '../types'
import Art from './Art.svelte'
import Board from './Board.svelte'
import Options from './Options.svelte'
import Rules from './Rules.svelte'
import { remark } from './remark'

/** A beginner cannot read the choice, and is given the first list of their language. */
function hasToChoose(): boolean {
  const { spellList, beginner } = settingsFor('spell')
  return spellList === '' && !beginner
}

function summary(): string {
  if (hasToChoose()) return t('spell.other-list')
  const stage = app.overview.starterStage
  return stage ? t('starter.chosen-stage', { stage }) : t('spell.own-list')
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
