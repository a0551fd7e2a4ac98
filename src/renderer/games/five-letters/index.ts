import { TRIES } from '#contract/five'
import { capitals, formatForeignLanguage } from '../../state/format'
import { formatSeries, t } from '../../state/text.svelte'
import { chosenSetup, settingsFor } from '../parts/options'
import type { CoachScreen, GameScreen } from '../types'
import Art from './Art.svelte'
import Board from './Board.svelte'
import ChallengeFields from './ChallengeFields.svelte'
import Attempt from './coach/Attempt.svelte'
import Picture from './coach/Picture.svelte'
import Options from './Options.svelte'
import Puzzle, { describePuzzle } from './Puzzle.svelte'
import { remark } from './remark'
import Rules from './Rules.svelte'
import TurnFields from './TurnFields.svelte'

const coach: CoachScreen<'five-letters'> = {
  guessLabel: ({ guess }) => capitals(guess),
  bestLabel: ({ best }) => capitals(best),
  isUngraded: ({ before }) => before === 0,
  Picture,
  positionBefore: ({ position }) => position,
  Attempt,
}

function summary(): string {
  return formatSeries([
    t(`five-letters.level.${settingsFor('five-letters').fiveLevel}`),
    formatForeignLanguage(chosenSetup('five-letters').language),
  ])
}

export const fiveLetters = (): GameScreen<'five-letters'> => ({
  title: t('game.five-letters'),
  blurb: t('five-letters.blurb'),
  paint: 'blue',
  playerGuesses: true,
  subtitleInHeader: true,
  Art,
  Board,
  Options,
  howToPlay: () => [t('five-letters.rules.how', { tries: TRIES }), t('five.rules.marks')],
  Rules,
  summary,
  remark,
  coach,
  puzzles: { Board: Puzzle, describe: describePuzzle },
  daily: { title: t('five-letters.today'), play: t('five-letters.play-today') },
  teams: { how: t('five-letters.teams'), inWords: true },
  friend: {
    kind: t('game.five-letters'),
    blank: () => ({
      mode: 'five-letters',
      word: '',
      language: chosenSetup('five-letters').language,
    }),
    ChallengeFields,
    TurnFields,
  },
})
