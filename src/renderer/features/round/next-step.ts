import type { FollowUp } from '#contract/round'
import { visit } from '../../state/navigation.svelte'
import { startRound } from '../../state/rounds'

export const NEXT_STEP_ID = 'next-step'

export function focusNextStep(): void {
  document.getElementById(NEXT_STEP_ID)?.focus()
}

export function takeStep(step?: FollowUp): void {
  if (step && 'setup' in step) void startRound(step.setup)
  else if (step) visit({ name: step.screen })
}
