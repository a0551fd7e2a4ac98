import { message } from '#catalogue/message'
import type { ThinkSafeView } from '#contract/games/think-safe'
import { ok } from '#contract/result'
import type { Example, Game } from '../../core/game'
import { levelName, perfectShares, rival, USUAL_LEVEL } from '../../safe/levels'
import { rowFor } from '../../safe/marking'
import type { jobs } from './jobs'
import {
  checkSecret,
  play,
  puzzleSchema,
  rowsOf,
  start,
  view,
  type Puzzle,
  type State,
} from './rules'

/** The example's captions name it: heart, star, leaf. */
const EXAMPLE_SECRET = '314'

function example(): Example<ThinkSafeView> {
  return {
    setup: { mode: 'think-safe', level: 'small' },
    opening: message('think-safe.example.opening'),
    nextMove({ question, guesses }) {
      const { exact, near } = rowFor(String(question), EXAMPLE_SECRET)
      const answer = message('safe.answer', { exact, near })
      const caption = message('think-safe.example.answer', { row: guesses + 1, answer })
      return { move: { type: 'pegs', exact, near }, caption }
    },
  }
}

export const thinkSafe: Game<'think-safe', Puzzle, State, typeof jobs> = {
  puzzleSchema,
  deal: ({ level = USUAL_LEVEL }) => ok({ level }),
  start,
  play,
  view,
  publicFields: () => ['level'],
  summary: ({ level, answered }) => ({
    score: 0,
    helped: false,
    spread: { chart: level, unit: 'guesses', count: answered.length },
    trail: '',
  }),
  chartName: levelName,
  options: ({ thinkSafeLevel: level }) => ({
    setup: { mode: 'think-safe', level },
    unavailable: [],
  }),

  stages: { starting: { thinkSafeLevel: 'small' }, reading: { thinkSafeLevel: 'small' } },
  movesAfterEnd: ['undo'],
  computerMove: async (state, { jobs }) =>
    state.question ? null : jobs.nextMove(state.level, rowsOf(state)),
  perfectPlay: async ({ level }) => perfectShares(level),
  rival,
  checkSecret,
  example,
  challenge(state) {
    const { level, secret } = view(state)
    return secret === undefined ? null : { mode: 'crack-safe', level, secret: String(secret) }
  },
}
