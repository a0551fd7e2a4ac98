import { LIST_PREFIX } from '#contract/games/hangman'
import { app, change } from '../../state/app.svelte'
import { formatForeignLanguage } from '../../state/format'
import { formatSeries, t } from '../../state/text.svelte'
import { wordLine } from '../../state/voice.svelte'
import { chosenSetup, settingsFor } from '../parts/options'
import type { GameScreen } from '../types'
import Art from './Art.svelte'
import Board from './Board.svelte'
import ChallengeFields from './ChallengeFields.svelte'
import ContestOptions from './ContestOptions.svelte'
import Options from './Options.svelte'
import Puzzle, { describePuzzle } from './Puzzle.svelte'
import Rules from './Rules.svelte'
import TurnFields from './TurnFields.svelte'
import { beginner } from './beginner'
import { coach } from './coach'
import { remark } from './remark'

function summary(): string {
  const { evil, list, category, difficulty, strict, pictures, language } = chosenSetup('hangman')
  const words = list
    ? t('hangman.own-list')
    : (app.rules.categories.find(({ id }) => id === category)?.name ?? t('hangman.all-words'))
  return formatSeries([
    evil ? t('hangman.evil') : words,
    !list && formatForeignLanguage(language),
    pictures && t('words.pictures'),
    difficulty && t(`difficulty.${difficulty}`),
    strict && t('hangman.strict'),
  ])
}

export const hangman = (): GameScreen<'hangman'> => ({
  title: t('game.hangman'),
  blurb: t('hangman.blurb'),
  paint: 'coral',
  logoBlank: 5,
  playerGuesses: true,
  twist: { label: t('hangman.evil'), option: 'evil' },
  Art,
  Board,
  Options,
  ContestOptions,
  howToPlay: () => [t('hangman.rules.how', { lives: app.rules.hangman.lives })],
  Rules,
  summary,
  remark,
  coach,
  puzzles: {
    Board: Puzzle,
    describe: describePuzzle,
    aloud: ({ pictures = [], language }) => pictures.map(({ word }) => wordLine(word, language)),
  },
  beginner: beginner(),
  teams: { how: t('teams.how'), inWords: true },
  daily: { title: t('hangman.today'), play: t('hangman.play-today') },
  friend: {
    kind: t('hangman.secret-kind'),
    usual: true,
    blank: () => ({ mode: 'hangman', word: '', strict: settingsFor('hangman').strict }),
    ChallengeFields,
    TurnFields,
  },
  chooseList: (id) => change({ words: LIST_PREFIX + id, evil: false }),
})
