import type { SafeLevel, SafeRow } from '#contract/safe'
import { announce } from '../../../state/messages.svelte'
import { narrate } from '../../../state/voice.svelte'
import { describeRow } from './words'

/** To a screen reader, and to a player who has the voice on. */
export function tell(text: string): void {
  announce(text)
  narrate({ text })
}

/** Up and Down read the earlier rows, for a player who cannot glance at them. */
export function readRows(board: () => { level: SafeLevel; history: SafeRow[] }): {
  readonly pointed: number[]
  keys: Record<string, () => void>
} {
  const count = $derived(board().history.length)
  // A new row starts the reading afresh, from below the last.
  let at = $derived(count)

  function step(by: number): void {
    const { level, history } = board()
    at = Math.max(0, Math.min(count - 1, at + by))
    const row = history[at]
    if (row) tell(describeRow(level, row, at))
  }

  return {
    get pointed() {
      return at < count ? [at] : []
    },
    keys: { arrowup: () => step(-1), arrowdown: () => step(1) },
  }
}
