import { message } from '#catalogue/message'
import { valueAt } from '#contract/range'
import type { Game } from '../../core/game'
import { numberChartName } from '../../numbers/levels'
import { perfectShares, sizeOf } from '../../numbers/solver/halving'
import { learning, type Counting } from './beginner'
import { retry, review } from './coach/review'
import { formats } from './code'
import { deal, puzzleSchema, type Puzzle } from './deal'
import { example } from './example'
import { feats } from './feats'
import { figures } from './figures'
import { habits } from './habits'
import { numberLeaderboards } from './leaderboards'
import { contestLevels, fairSetup, options, teamLevels } from './options'
import { puzzles } from './puzzles'
import { mayLie, play, start, type State } from './rules'
import { evenScore, summary, teamPoints } from './score'
import { view } from './view'

export const guessNumber: Game<'guess-number', Puzzle, State, object, Counting> = {
  puzzleSchema,
  deal,
  start,
  play,
  view,
  publicFields: () => ['level', 'range', 'hardcore', 'oneLie', 'beginner', 'daily', 'clock'],
  summary,
  chartName: numberChartName,
  options,

  stages: {
    starting: { guessLevel: 'baby', hardcore: false, guessLie: false },
    reading: { guessLevel: 'classic' },
  },
  learning,
  feats,
  figures,
  perfectPlay: async (state) => (mayLie(state) ? [] : perfectShares(sizeOf(state.range))),
  example,
  challenge: ({ level, range, secret, lives, lieAfter }) => ({
    mode: 'guess-number',
    level,
    range,
    secret: valueAt(range, secret),
    hardcore: lives !== null,
    ...(lieAfter !== undefined && { oneLie: true, lieAfter }),
  }),
  coach: { review, retry },
  habits,
  puzzles,
  leaderboards: numberLeaderboards,
  friend: {
    choseSecret: ({ secret }) => secret !== undefined,
    withSecret: (setup, { text }) => ({ ...setup, secret: text }),
  },
  daily: {
    setup: { mode: 'guess-number', daily: true },
    title: (date) => message('guess-number.daily', { date }),
  },
  clock: contestLevels,
  match: { ...contestLevels, fairSetup, evenScore },
  teams: { ...teamLevels, points: teamPoints },
  code: { formats },
}
