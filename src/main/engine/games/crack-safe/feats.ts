import { message } from '#catalogue/message'
import { SAFES, type SafeLevel } from '#contract/safe'
import type { Feat } from '../../core/collection'
import { levelName } from '../../safe/levels'
import type { State } from './rules'

function parRunning(picture: string, level: SafeLevel, times: number): Feat<'crack-safe', State> {
  return {
    picture,
    name: message('feat.safe', { level: levelName(level), count: times }),
    times,
    isDone: (state) =>
      state.level === level
        ? state.status === 'won' && state.history.length <= SAFES[level].par
        : undefined,
    setup: { mode: 'crack-safe', level },
  }
}

export const feats = [
  parRunning('unlocked', 'small', 3),
  parRunning('old-key', 'classic', 3),
  parRunning('money-bag', 'digits', 3),
  parRunning('military-medal', 'large', 2),
]
