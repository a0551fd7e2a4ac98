import type { RoundView } from '#contract/round'
import { counted } from '#contract/wording'
import { visit } from '../state/navigation.svelte'
import { startRound } from '../state/rounds'

export const NEXT_STEP_ID = 'next-step'

export function focusNextStep(): void {
  document.getElementById(NEXT_STEP_ID)?.focus()
}

export interface Step {
  label: string
  run(): unknown
}

/** What may follow a finished round, the obvious one first. */
export function nextSteps({ setup, inMatch, daily, byFriend, list, clock }: RoundView): Step[] {
  if (inMatch) return [{ label: 'Continue', run: () => visit({ name: 'match' }) }]
  if (daily) return [{ label: 'Daily puzzles', run: () => visit({ name: 'daily' }) }]
  if (byFriend) return [{ label: 'Play again', run: () => visit({ name: 'challenge' }) }]
  if (!list || clock || setup.mode !== 'hangman')
    return [{ label: 'Play again', run: () => startRound(setup) }]

  const deal = (label: string, missed: boolean): Step => ({
    label,
    run: () => startRound({ ...setup, missed }),
  })
  if (list.position < list.size) return [deal('Next word', false)]
  const again = deal('Start the list again', false)
  return list.missed > 0
    ? [deal(`Try ${counted(list.missed, 'missed word')}`, true), again]
    : [again]
}
