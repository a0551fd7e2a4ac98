import { message } from '#catalogue/message'
import { ok } from '#contract/result'
import type { Puzzles } from '../../../core/training/puzzle'
import { readCombination } from '../../../safe/combination'
import { isTrueOf } from '../../../safe/marking'
import type { jobs } from '../jobs'
import { positionAt, type State } from '../rules'

export const puzzles: Puzzles<'crack-safe', State, typeof jobs> = {
  kinds: [
    {
      id: 'combination',
      steps: { min: 2, max: 9 },
      forBeginners: true,
      drills: ['dead-symbols', 'earlier-rows', 'one-symbol'],
      make: ({ steps, beginner, random }, { jobs }) =>
        jobs.makePuzzle(steps, beginner, random(2 ** 30)),
    },
  ],
  fromRound: (state, step, { jobs }) => jobs.puzzleAt(positionAt(state, step)),
  async read({ board: { level, history } }, text) {
    const read = readCombination(level, text)
    if (!read.ok) return read
    const answer = read.value
    const row = 1 + history.findIndex((each) => !isTrueOf(answer, each))
    return ok({ answer, flaw: message('puzzle.other-marks', { row }) })
  },
}
