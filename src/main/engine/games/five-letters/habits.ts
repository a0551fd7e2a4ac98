import type { Oversight } from '#contract/five'
import type { FiveStep } from '#contract/games/five-letters'
import type { Habit } from '../../core/training/habits'
import { GOOD_FROM } from './coach/advice'

/** A try that cannot be the word may be the best there is, so only a weak one shows a habit. */
function overlooks(step: FiveStep, oversight: Oversight): boolean {
  return step.skill < GOOD_FROM && step.overlooked.includes(oversight)
}

export const habits: Habit<'five-letters'>[] = [
  {
    id: 'spent-letters',
    from: 0.3,
    shows: (step) =>
      step.position.keys.some(({ state }) => state === 'miss')
        ? overlooks(step, 'ruled-out')
        : null,
  },
  {
    id: 'same-place',
    from: 0.25,
    shows: (step) =>
      step.position.history.some(({ marks }) => marks.includes('elsewhere'))
        ? overlooks(step, 'same-place')
        : null,
  },
  {
    id: 'rhyme-by-rhyme',
    from: 0.4,
    shows: ({ rhymes, skill, overlooked }) =>
      rhymes ? skill < GOOD_FROM && overlooked.length === 0 : null,
  },
]
