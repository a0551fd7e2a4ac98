import { formatOdds } from '../../state/format'
import { formatSeries, t } from '../../state/text.svelte'
import { describeLevel, levelInfo } from '../parts/numbers/words'
import { chosenSetup, settingsFor } from '../parts/options'
import type { GameScreen } from '../types'
import Art from './Art.svelte'
import Board from './Board.svelte'
import ChallengeFields from './ChallengeFields.svelte'
import Options from './Options.svelte'
import OwnRange from './OwnRange.svelte'
import Puzzle from './Puzzle.svelte'
import Rules from './Rules.svelte'
import TurnFields from './TurnFields.svelte'
import { beginner } from './beginner'
import { coach } from './coach'
import { remark } from './remark'

function summary(): string {
  const { guessLevel, guessRange } = settingsFor('guess-number')
  const { hardcore, oneLie } = chosenSetup('guess-number')
  const odds = hardcore && levelInfo(guessLevel)?.hardcore?.odds
  return formatSeries([
    describeLevel(guessLevel, guessRange),
    odds ? t('guess-number.odds', { odds: formatOdds(odds) }) : undefined,
    oneLie && t('numbers.lie-label'),
  ])
}

export const guessNumber = (): GameScreen<'guess-number'> => ({
  title: t('game.guess-number'),
  blurb: t('guess-number.blurb'),
  paint: 'gold',
  playerGuesses: true,
  cardTitle: t('guess-number.card'),
  twist: { label: t('numbers.lie-label'), option: 'guessLie' },
  subtitleInHeader: true,
  Art,
  Board,
  Options,
  CustomLevel: OwnRange,
  howToPlay: () => [t('guess-number.rules.how')],
  Rules,
  summary,
  remark,
  coach,
  puzzles: {
    Board: Puzzle,
    describe: ({ range, rows }) => [
      t('puzzle.range', range),
      ...rows.map(({ answer, guess }) => t(`puzzle.said-${answer}`, { guess })),
    ],
    aloud: ({ rows }) =>
      rows.map(({ answer, guess }) => ({ text: t(`puzzle.said-${answer}`, { guess }) })),
  },
  beginner: beginner(),
  daily: { title: t('guess-number.today'), play: t('guess-number.play-today') },
  teams: { how: t('guess-number.teams') },
  friend: {
    kind: t('guess-number.secret-kind'),
    blank: () => ({ mode: 'guess-number', level: 'intermediate', secret: '' }),
    ChallengeFields,
    TurnFields,
  },
})
