import type { GuessNumberSetup } from '#contract/modes/guess-number'
import type { Training } from '../../mode'
import { sizeOf } from '../../numbers/solver/halving'
import { DEFAULT_LEVEL } from './options'
import type { State } from './rules'
import { view } from './view'

/** Among fewer numbers, any guess is about as good as another. */
const REAL_CHOICE = 6

export const training: Training<GuessNumberSetup, State> = {
  habits: [
    {
      id: 'edge',
      from: 0.3,
      shows: (step) =>
        'nearEdge' in step && !step.ruledOut && sizeOf(step.before) >= REAL_CHOICE
          ? step.nearEdge
          : null,
    },
    {
      id: 'ruled-out',
      from: 0.1,
      shows: (step, at) => ('ruledOut' in step && at > 0 && !step.lie ? step.ruledOut : null),
    },
  ],
  setup: ({ guessLevel }) => ({
    mode: 'guess-number',
    level: guessLevel === 'custom' ? DEFAULT_LEVEL : guessLevel,
  }),
  // Uneven guesses lead to ranges whose middle has to be worked out.
  async leadIn(state, _solver, random) {
    const { possible } = view(state)
    return sizeOf(possible) < REAL_CHOICE ? null : String(possible.min + random(sizeOf(possible)))
  },
  recall(state, step, habit) {
    const { range, history } = view(state)
    const answers = history.slice(0, step).map(({ guess, answer }) => ({ guess, answer }))
    return habit === 'ruled-out' && step > 0 ? { range, answers } : null
  },
}
