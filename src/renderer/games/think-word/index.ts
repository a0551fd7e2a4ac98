import { t } from '../../state/text.svelte'
import { chosenSetup } from '../options'
import type { GameScreen } from '../types'
import Art from './Art.svelte'
import Board from './Board.svelte'
import Options from './Options.svelte'
import { remark } from './remark'
import Rules from './Rules.svelte'

export const thinkWord = (): GameScreen<'think-word'> => ({
  title: t('game.think-word'),
  blurb: t('think-word.blurb'),
  paint: 'violet',
  playerGuesses: false,
  Art,
  Board,
  Options,
  Rules,
  summary: () => t('count.letters', { count: chosenSetup('think-word').length }),
  remark,
})
