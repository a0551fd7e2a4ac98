import type { Odds, WordStep } from '#contract/games/hangman'
import type { Training } from '../../core/game'
import { positionOf } from './coaching'
import { hint } from './computer-move'
import type { jobs } from './jobs'
import { inLanguage } from './options'
import { hiddenKeys, stateBefore, type State } from './rules'

const OPENING_GUESSES = 4
/** Shares of the likeliest letter's chance. */
const RARE = 0.25
const LIKELY = 0.5

/** The odds of a letter that was guessed with nothing but the category to go by. */
function unaidedOdds(step: WordStep): WordStep['odds'] {
  if ([...step.guess].length > 1) return {}
  return step.position.clue || step.position.picture ? {} : step.odds
}

function shareOfBest({ chance, chances }: Odds): number {
  return chance / Math.max(...Object.values(chances))
}

export const training: Training<'hangman', State, typeof jobs> = {
  habits: [
    {
      id: 'rare-letters',
      from: 0.3,
      shows(step, at) {
        const { spelling } = unaidedOdds(step)
        return spelling && at < OPENING_GUESSES
          ? step.mistake && shareOfBest(spelling) < RARE
          : null
      },
    },
    {
      id: 'category',
      from: 0.3,
      // A letter that suits the spelling, but none of the category's words.
      shows(step) {
        const { category, spelling } = unaidedOdds(step)
        if (!category?.count || !spelling || category.count > 3) return null
        return category.chance === 0 && shareOfBest(spelling) >= LIKELY
      },
    },
  ],
  showsAnswer: ({ position }) => position.picture !== undefined,
  setup: ({ wordsLanguage }) =>
    inLanguage({ mode: 'hangman', difficulty: 'rising' }, wordsLanguage),
  async leadIn(state, services) {
    return new Set(hiddenKeys(state)).size < 2 ? null : hint(state, services)
  },
  position: (state, step) => ({ position: positionOf(stateBefore(state, step)) }),
}
