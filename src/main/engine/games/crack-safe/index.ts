import { message } from '#catalogue/message'
import type { ContestLevels } from '#contract/app'
import { ok } from '#contract/result'
import { SAFE_LEVELS } from '#contract/safe'
import type { Game } from '../../core/game'
import { levelName, perfectShares, rival, USUAL_LEVEL } from '../../safe/levels'
import { format } from './code'
import { deal, puzzleSchema, type Puzzle } from './deal'
import { example } from './example'
import { feats } from './feats'
import { habits } from './habits'
import type { jobs } from './jobs'
import { leaderboards } from './leaderboards'
import { RATING_KEY } from './rating'
import { puzzles } from './puzzles'
import {
  chartName,
  computerMove,
  play,
  positionAt,
  readTry,
  start,
  view,
  type State,
} from './rules'
import { evenScore, summary, teamPoints } from './score'

const contestLevels: ContestLevels = {
  levels: SAFE_LEVELS.map((level) => ({
    id: level,
    name: levelName(level),
    setup: { mode: 'crack-safe', level },
  })),
  usual: USUAL_LEVEL,
}

export const crackSafe: Game<'crack-safe', Puzzle, State, typeof jobs> = {
  puzzleSchema,
  deal,
  start,
  play,
  view,
  publicFields: () => ['level', 'rising', 'helper', 'byPlace', 'beginner', 'daily', 'clock'],
  summary,
  chartName,
  options({ safeLevel: level, safeHelper: helper, safeByPlace, safeRising: rising, beginner }) {
    const small = level === 'small' && !rising
    return {
      setup: {
        mode: 'crack-safe',
        ...(rising ? { rising } : { level }),
        ...(helper && { helper }),
        ...(small && safeByPlace && { byPlace: true }),
        ...(small && beginner && { beginner }),
      },
      unavailable: small ? [] : ['safeByPlace'],
    }
  },

  stages: {
    starting: { safeLevel: 'small', safeHelper: false, safeRising: false },
    reading: { safeLevel: 'small' },
  },
  feats,
  warmUp: (state, { jobs }) => jobs.prepare(positionAt(state)),
  computerMove,
  perfectPlay: async ({ level, byPlace }) => (byPlace ? [] : perfectShares(level)),
  rival,
  example,
  coach: {
    review: (state, { jobs }) => jobs.review(positionAt(state), state.secret),
    async retry(state, step, typed, { jobs }) {
      const position = positionAt(state, step)
      const read = readTry(position, typed)
      return read.ok ? ok(await jobs.grade(position, read.value, state.secret)) : read
    },
  },
  habits,
  puzzles,
  ratingKey: () => RATING_KEY,
  leaderboards,
  friend: {
    choseSecret: ({ secret }) => secret !== undefined,
    withSecret: (setup, { text }) => ({ ...setup, secret: text }),
  },
  daily: {
    setup: { mode: 'crack-safe', daily: true },
    title: (date) => message('crack-safe.daily', { date }),
  },
  clock: { ...contestLevels, usual: 'small' },
  match: {
    ...contestLevels,
    fairSetup: ({ mode, level = USUAL_LEVEL }) => ok({ mode, level }),
    evenScore,
  },
  teams: { ...contestLevels, points: teamPoints },
  challenge: ({ level, secret, byPlace }) => ({
    mode: 'crack-safe',
    level,
    secret,
    ...(byPlace && { byPlace }),
  }),
  code: { formats: [format] },
}
