import { t } from '../../state/text.svelte'
import { settingsFor } from '../parts/options'
import Combination from '../parts/safe/Combination.svelte'
import { describeLevel } from '../parts/safe/words'
import type { GameScreen } from '../types'
import Art from './Art.svelte'
import Board from './Board.svelte'
import Options from './Options.svelte'
import { remark } from './remark'
import Rules from './Rules.svelte'

export const thinkSafe = (): GameScreen<'think-safe'> => ({
  title: t('game.think-safe'),
  blurb: t('think-safe.blurb'),
  paint: 'gold',
  playerGuesses: false,
  reverses: 'crack-safe',
  subtitleInHeader: true,
  Art,
  Board,
  Options,
  howToPlay: () => [t('think-safe.rules.how'), t('think-safe.rules.undo')],
  Rules,
  summary: () => describeLevel(settingsFor('think-safe').thinkSafeLevel),
  remark,
  Secret: Combination,
})
