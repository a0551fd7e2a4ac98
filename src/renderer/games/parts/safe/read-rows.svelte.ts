import type { SafeLevel, SafeRow } from '#contract/safe'
import { announce } from '../../../state/messages.svelte'
import { narrate } from '../../../state/voice.svelte'
import { rowReader, type RowReader } from '../row-reader.svelte'
import { describeRow } from './words'

/** To a screen reader, and to a player who has the voice on. */
export function tell(text: string): void {
  announce(text)
  narrate({ text })
}

export function readRows(board: () => { level: SafeLevel; history: SafeRow[] }): RowReader {
  return rowReader(
    () => board().history,
    (row, at) => tell(describeRow(board().level, row, at)),
  )
}
