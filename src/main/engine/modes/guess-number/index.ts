import { message } from '#catalogue/message'
import type { GuessNumberSetup } from '#contract/modes/guess-number'
import type { Mode, RoundSummary } from '../../mode'
import { numberChart, numberChartName } from '../../numbers/levels'
import { perfectShares, sizeOf } from '../../numbers/solver/halving'
import { numberBoards } from './boards'
import { retry, review } from './coaching'
import { formats } from './code'
import { deal, puzzleSchema, type Puzzle } from './deal'
import { contestLevels, fairSetup, options } from './options'
import { mayLie, parOf, play, start, type State } from './rules'
import { view } from './view'
import { training } from './training'
import { example } from './example'

export const PAR_SCORE = 100

function summary(state: State): RoundSummary {
  const { status, history, level, revealed, hintedAt } = state
  return {
    score: status === 'won' ? Math.round((PAR_SCORE * parOf(state)) / history.length) : 0,
    helped: revealed || hintedAt !== null,
    spread: { chart: numberChart(level, mayLie(state)), unit: 'guesses', count: history.length },
    // Arrows would give the number away to anyone who guesses by halving.
    trail: history.map((turn) => (turn.answer === 'correct' ? '🎯' : '🟦')).join(''),
  }
}

/** Perfect play averages 100 at every level. Par alone would favour the small ranges. */
function evenScore({ status, range, history }: State): number {
  const perfect = perfectShares(sizeOf(range)).reduce((sum, share, at) => sum + share / (at + 1), 0)
  return status === 'won' ? Math.round(100 / history.length / perfect) : 0
}

export const guessNumber: Mode<GuessNumberSetup, Puzzle, State> = {
  puzzleSchema,
  deal,
  start,
  play,
  view,
  publicFields: () => ['level', 'range', 'hardcore', 'oneLie', 'daily', 'clock'],
  summary,
  chartName: numberChartName,
  options,

  perfectPlay: async (state) => (mayLie(state) ? [] : [0, ...perfectShares(sizeOf(state.range))]),
  example,
  challenge: ({ level, range, secret, lives, lieAfter }) => ({
    mode: 'guess-number',
    level,
    range,
    secret,
    hardcore: lives !== null,
    ...(lieAfter !== undefined && { oneLie: true, lieAfter }),
  }),
  coach: { review, retry },
  training,
  boards: numberBoards,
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
  code: { formats },
}
