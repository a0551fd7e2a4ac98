import { isBeginner } from '../../state/app.svelte'
import { startRound } from '../../state/rounds'
import { formatSeries, t } from '../../state/text.svelte'
import { chosenSetup, settingsFor } from '../parts/options'
import Combination from '../parts/safe/Combination.svelte'
import { describeLevel, describeRow, spellOut } from '../parts/safe/words'
import type { CoachScreen, GameScreen } from '../types'
import Art from './Art.svelte'
import Board from './Board.svelte'
import ChallengeFields from './ChallengeFields.svelte'
import Attempt from './coach/Attempt.svelte'
import Guess from './coach/Guess.svelte'
import Picture from './coach/Picture.svelte'
import Options from './Options.svelte'
import Puzzle from './Puzzle.svelte'
import { remark } from './remark'
import Rules from './Rules.svelte'
import TurnFields from './TurnFields.svelte'

const coach: CoachScreen<'crack-safe'> = {
  guessLabel: ({ position, guess }) => spellOut(position.level, guess),
  bestLabel: ({ position, best }) => spellOut(position.level, best),
  Guess,
  Picture,
  positionBefore: ({ position }) => position,
  Attempt,
}

function summary(): string {
  const { helper, byPlace, rising } = chosenSetup('crack-safe')
  const level = rising ? t('difficulty.rising') : describeLevel(settingsFor('crack-safe').safeLevel)
  return formatSeries([level, (helper || byPlace) && t('play.hint-cost')])
}

function startSmall(): unknown {
  const { safeByPlace: byPlace } = settingsFor('crack-safe')
  return startRound({ mode: 'crack-safe', level: 'small', beginner: true, byPlace })
}

export const crackSafe = (): GameScreen<'crack-safe'> => ({
  title: t('game.crack-safe'),
  blurb: t('crack-safe.blurb'),
  paint: 'teal',
  playerGuesses: true,
  subtitleInHeader: true,
  Art,
  Board,
  Options,
  howToPlay: () => [t('crack-safe.rules.how'), t('crack-safe.rules.answers')],
  Rules,
  summary,
  remark,
  coach,
  puzzles: {
    Board: Puzzle,
    describe: ({ level, history }) => history.map((row, at) => describeRow(level, row, at)),
  },
  beginner: {
    title: t('crack-safe.beginner'),
    Art,
    start: startSmall,
    suits: ({ playerId, level }) => isBeginner(playerId) && level === 'small',
    Board,
    remark,
  },
  daily: { title: t('crack-safe.today'), play: t('crack-safe.play-today') },
  teams: { how: t('crack-safe.teams') },
  secretLabel: ({ level }, secret) => spellOut(level, secret),
  Secret: Combination,
  friend: {
    kind: t('crack-safe.secret-kind'),
    blank: () => ({ mode: 'crack-safe', level: 'classic', secret: '' }),
    ChallengeFields,
    TurnFields,
  },
})
