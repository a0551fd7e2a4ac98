import { message } from '#catalogue/message'
import { ok, refuse } from '#contract/result'
import type { Puzzle, Puzzles } from '../../../core/training/puzzle'
import { describeSlip, keyedRows, readWord, slipsOf } from '../../../five/rows'
import { keysOf } from '../../../words/alphabet/spelling'
import type { FiveServices, jobs } from '../jobs'
import { positionAt, type State } from '../rules'

/** The worker does not know what is barred in the language of the screens. */
function ifFit(puzzle: Puzzle<'five-letters'> | null, { barred }: FiveServices): typeof puzzle {
  if (!puzzle) return null
  const { board, answers } = puzzle
  const shown =
    'rhymes' in board
      ? [...board.rhymes, ...board.choices]
      : board.history.map(({ guess }) => guess)
  return [...shown, ...answers].some((word) => barred(board.language).mayBe([...word]))
    ? null
    : puzzle
}

export const puzzles: Puzzles<'five-letters', State, typeof jobs> = {
  kinds: [
    {
      id: 'five-word',
      steps: { min: 2, max: 8 },
      drills: ['spent-letters', 'same-place'],
      make: async ({ language, steps, random }, services) =>
        ifFit(await services.jobs.findWord(language, steps, random(2 ** 30)), services),
    },
    {
      id: 'rhymes',
      steps: { min: 3, max: 5 },
      drills: ['rhyme-by-rhyme'],
      make: async ({ language, steps, random }, services) =>
        ifFit(await services.jobs.findRhymes(language, steps, random(2 ** 30)), services),
    },
  ],
  fromRound: async (state, step, services) =>
    ifFit(await services.jobs.puzzleAt(positionAt(state, step)), services),
  async read({ board }, text, { jobs }) {
    const { language } = board
    const read = readWord(text, language)
    if (!read.ok) return read
    const answer = keysOf(read.value, language)
    if ('rhymes' in board) {
      const offered = board.choices.some((word) => keysOf(word, language) === answer)
      return offered ? ok({ answer }) : refuse('not-offered', message('puzzle.five.not-offered'))
    }
    if (!(await jobs.lookUp(language, answer)))
      return refuse('not-a-word', message('five-letters.not-a-word'))
    const [slip] = slipsOf(keyedRows(board), answer)
    return ok({ answer, flaw: slip && describeSlip(slip, language) })
  },
}
