import { valueAt } from '#contract/range'
import type { Game } from '../../core/game'
import { numberChart, numberChartName } from '../../numbers/levels'
import { perfectShares, sizeOf } from '../../numbers/solver/halving'
import { example } from './example'
import { computerMove, deal, play, puzzleSchema, start, type Puzzle, type State } from './rules'
import { view } from './view'

export const thinkNumber: Game<'think-number', Puzzle, State> = {
  puzzleSchema,
  deal,
  start,
  play,
  view,
  publicFields: () => ['level', 'range', 'oneLie'],
  summary(state) {
    const chart = numberChart(state.level, state.oneLie)
    const spread = { chart, unit: 'guesses', count: view(state).guesses } as const
    return { score: 0, helped: false, spread, trail: '' }
  },
  chartName: numberChartName,
  options({ thinkLevel: level, thinkRange: range, oneLie }) {
    const setup = { mode: 'think-number', level, range } as const
    const mayLie = deal({ ...setup, oneLie: true }).ok
    return { setup: { ...setup, oneLie: oneLie && mayLie }, unavailable: mayLie ? [] : ['oneLie'] }
  },

  stages: { starting: { thinkLevel: 'baby' }, reading: { thinkLevel: 'classic' } },
  movesAfterEnd: ['undo'],
  computerMove,
  perfectPlay: async ({ range, oneLie }) => (oneLie ? [] : perfectShares(sizeOf(range))),
  example,
  challenge: ({ level, range, question }) =>
    question === null
      ? null
      : { mode: 'guess-number', level, range, secret: valueAt(range, question) },
}
