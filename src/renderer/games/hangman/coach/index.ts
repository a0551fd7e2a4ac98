import type { CoachScreen } from '../../types'
import Attempt from './Attempt.svelte'
import Picture from './Picture.svelte'

export const coach: CoachScreen<'hangman'> = {
  guessLabel: ({ label }) => label,
  bestLabel: ({ position, best }) => position.keys.find(({ key }) => key === best)?.label ?? best,
  isHit: ({ hit }) => hit,
  isUngraded: ({ judgedBy }) => judgedBy === undefined,
  Picture,
  positionBefore: ({ position }) => ({ position }),
  Attempt,
}
