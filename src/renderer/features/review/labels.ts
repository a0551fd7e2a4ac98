import type { NumberStep, WordStep } from '#contract/review'
import { formatNumber } from '../../state/text.svelte'

/** The guess, as the board showed it. */
export function guessLabel(step: NumberStep | WordStep): string {
  return 'label' in step ? step.label : formatNumber(step.guess)
}

export function bestLabel(step: NumberStep | WordStep): string {
  if (!('position' in step)) return formatNumber(step.best)
  return step.position.keys.find(({ key }) => key === step.best)?.label ?? step.best
}
