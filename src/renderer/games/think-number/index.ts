import { formatSeries, t } from '../../state/text.svelte'
import { describeLevel } from '../parts/numbers/words'
import { chosenSetup, settingsFor } from '../parts/options'
import type { GameScreen } from '../types'
import Art from './Art.svelte'
import Board from './Board.svelte'
import Options from './Options.svelte'
import Rules from './Rules.svelte'
import { remark } from './remark'

export const thinkNumber = (): GameScreen<'think-number'> => ({
  title: t('game.think-number'),
  blurb: t('think-number.blurb'),
  paint: 'blue',
  playerGuesses: false,
  reverses: 'guess-number',
  twist: { label: t('numbers.lie-label'), option: 'oneLie' },
  subtitleInHeader: true,
  Art,
  Board,
  Options,
  howToPlay: () => [t('think-number.rules.how'), t('think-number.rules.undo')],
  Rules,
  summary: () =>
    formatSeries([
      describeLevel(settingsFor('think-number').thinkLevel, settingsFor('think-number').thinkRange),
      chosenSetup('think-number').oneLie && t('numbers.lie-label'),
    ]),
  remark,
})
