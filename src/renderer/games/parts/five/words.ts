import type { FiveRow } from '#contract/five'
import type { Mark } from '#contract/marks'
import { capitals } from '../../../state/format'
import { announce } from '../../../state/messages.svelte'
import { formatSeries, t } from '../../../state/text.svelte'
import { letterLine, narrate, wordLine, type Line } from '../../../state/voice.svelte'
import { rowReader, type RowReader } from '../row-reader.svelte'

// What the board shows, in words: for the robot, the voice and screen readers.

function markName(mark: Mark): string {
  return t(`five.mark.${mark}`)
}

export function describeLetter(letter: string, mark: Mark): string {
  return t('five.marked', { letter: capitals(letter), mark: markName(mark) })
}

export function describeRow({ guess, marks }: FiveRow, at: number): string {
  const letters = marks.map((mark, place) => describeLetter(guess.charAt(place), mark))
  return t('five.row', { row: at + 1, word: guess, letters: formatSeries(letters) })
}

export function letterAloud(letter: string, mark: Mark, language: string): Line[] {
  return [letterLine(letter, language), { text: markName(mark) }]
}

export function rowAloud({ guess, marks }: FiveRow, language: string): Line[] {
  const letters = marks.flatMap((mark, place) => letterAloud(guess.charAt(place), mark, language))
  return [wordLine(guess, language), ...letters]
}

/** To a screen reader, and to a player who has the voice on. */
export function tellRow(row: FiveRow, at: number, language: string): void {
  announce(describeRow(row, at))
  narrate(...rowAloud(row, language))
}

export function readRows(board: () => { history: FiveRow[]; language: string }): RowReader {
  return rowReader(
    () => board().history,
    (row, at) => tellRow(row, at, board().language),
  )
}
