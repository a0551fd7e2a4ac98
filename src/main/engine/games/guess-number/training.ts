import type { Training } from '../../core/game'
import { wrongGuesses } from '../../numbers/board'
import { sizeOf } from '../../numbers/solver/halving'
import { boundsOf, fittingSpans } from '../../numbers/solver/one-lie'
import { DEFAULT_LEVEL } from './options'
import { mayLie, type State } from './rules'
import { view } from './view'

/** Among fewer numbers, any guess is about as good as another. */
const REAL_CHOICE = 6

export const training: Training<'guess-number', State> = {
  habits: [
    {
      id: 'edge',
      from: 0.3,
      shows: (step) =>
        !step.ruledOut && sizeOf(step.before) >= REAL_CHOICE ? step.nearEdge : null,
    },
    {
      id: 'ruled-out',
      from: 0.1,
      shows: (step, at) => (at > 0 && !step.lie ? step.ruledOut : null),
    },
  ],
  // Despite the lie, only one number was left.
  showsAnswer: ({ lie, before }) => lie !== undefined && before.min === before.max,
  setup: ({ guessLevel }) => ({
    mode: 'guess-number',
    level: guessLevel === 'custom' ? DEFAULT_LEVEL : guessLevel,
  }),
  // Uneven guesses lead to ranges whose middle has to be worked out.
  async leadIn(state, _services, random) {
    const { possible } = view(state)
    return sizeOf(possible) < REAL_CHOICE ? null : String(possible.min + random(sizeOf(possible)))
  },
  position(state, step, habit) {
    const { range } = state
    const answers = wrongGuesses(state.history).slice(0, step)
    // The number line would do the remembering.
    if (habit === 'ruled-out' && step > 0) return { recall: true, range, answers }
    const before = fittingSpans(range, answers, mayLie(state))
    return { before: boundsOf(before), ...(mayLie(state) && { lie: { before } }) }
  },
}
