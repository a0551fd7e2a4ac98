import { formatForeignLanguage } from '../../state/format'
import { app } from '../../state/app.svelte'
import { formatSeries, t } from '../../state/text.svelte'
import { chosenSetup } from '../parts/options'
import type { GameScreen } from '../types'
import Art from './Art.svelte'
import Board from './Board.svelte'
import Options from './Options.svelte'
import { remark } from './remark'
import Rules from './Rules.svelte'

function summary(): string {
  const { length, language } = chosenSetup('think-word')
  return formatSeries([t('count.letters', { count: length }), formatForeignLanguage(language)])
}

export const thinkWord = (): GameScreen<'think-word'> => ({
  title: t('game.think-word'),
  blurb: t('think-word.blurb'),
  paint: 'violet',
  playerGuesses: false,
  reverses: 'hangman',
  Art,
  Board,
  Options,
  howToPlay: () => [
    t('think-word.rules.how', app.rules.thinkWord.lengths),
    t('think-word.rules.answer'),
    t('think-word.rules.lives', { lives: app.rules.thinkWord.lives }),
  ],
  Rules,
  summary,
  remark,
})
