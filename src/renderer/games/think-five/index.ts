import { WORD_LENGTH } from '#contract/five'
import { formatForeignLanguage } from '../../state/format'
import { formatSeries, t } from '../../state/text.svelte'
import { chosenSetup } from '../parts/options'
import type { GameScreen } from '../types'
import Art from './Art.svelte'
import Board from './Board.svelte'
import Options from './Options.svelte'
import { remark } from './remark'
import Rules from './Rules.svelte'

export const thinkFive = (): GameScreen<'think-five'> => ({
  title: t('game.think-five'),
  blurb: t('think-five.blurb'),
  paint: 'green',
  playerGuesses: false,
  reverses: 'five-letters',
  Art,
  Board,
  Options,
  howToPlay: () => [t('think-five.rules.how'), t('five.rules.marks')],
  Rules,
  summary: () =>
    formatSeries([
      t('count.letters', { count: WORD_LENGTH }),
      formatForeignLanguage(chosenSetup('think-five').language),
    ]),
  remark,
})
