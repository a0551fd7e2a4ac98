import type { Habit } from '../../core/training/habits'
import { sizeOf } from '../../numbers/solver/halving'

/** Among fewer numbers, any guess is about as good as another. */
export const REAL_CHOICE = 6

export const habits: Habit<'guess-number'>[] = [
  {
    id: 'edge',
    from: 0.3,
    shows: (step) => (!step.ruledOut && sizeOf(step.before) >= REAL_CHOICE ? step.nearEdge : null),
  },
  {
    id: 'ruled-out',
    from: 0.1,
    shows: (step, at) => (at > 0 && !step.lie ? step.ruledOut : null),
  },
]
