import { formatAt } from '../../../state/format'
import { t } from '../../../state/text.svelte'
import type { CoachScreen } from '../../types'
import Attempt from './Attempt.svelte'
import Picture from './Picture.svelte'
import { parOf } from './halving'
import Tree from './Tree.svelte'

export const coach: CoachScreen<'guess-number'> = {
  guessLabel: ({ range, guess }) => formatAt(range, guess),
  bestLabel: ({ range, best }) => formatAt(range, best),
  isUngraded: ({ seen }) => Boolean(seen),
  Picture,
  positionBefore: ({ range, before, lie }) => ({ range, before, lie }),
  Attempt,
  // With a lie, par does not come from halving.
  explanation: ([first]) =>
    first && !first.lie && parOf(first.range) > 1
      ? { title: t('tree.title', { par: parOf(first.range) }), Drawing: Tree }
      : undefined,
}
