import { message } from '#catalogue/message'
import type { Level } from '#contract/numbers'
import type { Feat } from '../../core/collection'
import { wrongGuesses } from '../../numbers/board'
import { NUMBER_LEVELS } from '../../numbers/levels'
import { narrow, sizeOf } from '../../numbers/solver/halving'
import { followedTheArrows, isPlayedAs, ROUNDS_TO_PASS } from './beginner'
import { mayLie, parOf, type State } from './rules'

type NumberFeat = Feat<'guess-number', State>

const mode = 'guess-number'

function isAsWideAs({ range }: State, level: Level): boolean {
  return sizeOf(range) >= sizeOf(NUMBER_LEVELS[level].range)
}

function madePar(state: State): boolean {
  const { status, history } = state
  return (
    status === 'won' && history.length <= parOf(state) && !history.some((turn) => turn.ruledOut)
  )
}

/** The answers contradicted each other, so that they could not all be true. */
function exposedTheLie({ range, history }: State): boolean {
  return sizeOf(wrongGuesses(history).reduce(narrow, range)) <= 0
}

function unaided(picture: string, max: number): NumberFeat {
  return {
    picture,
    name: message('feat.numbers', { max }),
    times: ROUNDS_TO_PASS,
    isDone: (state) =>
      isPlayedAs(state, { max, fades: false }) ? followedTheArrows(state) : undefined,
    setup: { mode, beginner: true },
    forBeginners: true,
  }
}

function parRunning(picture: string, level: Level, times: number): NumberFeat {
  return {
    picture,
    name: message('feat.par', { max: NUMBER_LEVELS[level].range.max, count: times }),
    times,
    isDone: (state) => (isAsWideAs(state, level) && !mayLie(state) ? madePar(state) : undefined),
    setup: { mode, level },
  }
}

const LIES_TO_CATCH = 3

/** A quick round may end before the lie can be caught, and then it tells nothing. */
function caughtTheLie(state: State): boolean | undefined {
  if (!mayLie(state) || !isAsWideAs(state, 'classic')) return undefined
  if (!madePar(state)) return false
  return exposedTheLie(state) || undefined
}

export const feats: NumberFeat[] = [
  unaided('3rd-place-medal', 10),
  unaided('2nd-place-medal', 20),
  unaided('hundred-points', 100),
  parRunning('1st-place-medal', 'classic', 3),
  parRunning('glowing-star', 'advanced', 3),
  parRunning('crystal-ball', 'nostradamus', 1),
  {
    picture: 'lying-face',
    name: message('feat.lie', { count: LIES_TO_CATCH }),
    times: LIES_TO_CATCH,
    isDone: caughtTheLie,
    setup: { mode, level: 'classic', oneLie: true },
  },
]
