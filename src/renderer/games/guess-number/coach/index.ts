import { formatNumber } from '../../../state/text.svelte'
import type { CoachScreen } from '../../types'
import Attempt from './Attempt.svelte'
import Picture from './Picture.svelte'

export const coach: CoachScreen<'guess-number'> = {
  guessLabel: ({ guess }) => formatNumber(guess),
  bestLabel: ({ best }) => formatNumber(best),
  isUngraded: ({ seen }) => Boolean(seen),
  Picture,
  positionBefore: ({ before, lie }) => ({ before, lie }),
  Attempt,
}
