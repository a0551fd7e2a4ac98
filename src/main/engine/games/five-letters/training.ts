import type { Oversight } from '#contract/five'
import type { FiveStep } from '#contract/games/five-letters'
import type { Training } from '../../core/game'
import { withoutBarred } from '../../five/languages'
import { GOOD_FROM } from './coach/advice'
import type { jobs } from './jobs'
import { inLanguage, setupAt } from './levels'
import { positionAt, type State } from './rules'

/** A try that cannot be the word may be the best there is, so only a weak one shows a habit. */
function overlooks(step: FiveStep, oversight: Oversight): boolean {
  return step.skill < GOOD_FROM && step.overlooked.includes(oversight)
}

export const training: Training<'five-letters', State, typeof jobs> = {
  habits: [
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
  ],
  onlyIfPlayed: true,
  setup: ({ fiveLevel, wordsLanguage }) =>
    inLanguage(setupAt(fiveLevel === 'easy' ? 'easy' : 'classic'), wordsLanguage),
  leadIn: (state, { jobs, barred }, random) =>
    withoutBarred(
      barred(state.language),
      state.language,
      (avoid) => jobs.leadIn(positionAt(state), random(2 ** 30), avoid),
      (word) => [word ?? undefined],
    ),
  position: (state, step) => positionAt(state, step),
}
