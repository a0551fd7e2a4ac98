import { symbolName } from '#catalogue/safe-symbols'
import { SAFE_LEVELS, SAFES, type SafeLevel, type SafeRow } from '#contract/safe'
import { announce } from '../../../state/messages.svelte'
import { currentTranslator, formatSeries, t } from '../../../state/text.svelte'
import { narrate } from '../../../state/voice.svelte'
import { rowReader, type RowReader } from '../row-reader.svelte'

// What the board shows, in words: for the robot, the voice and screen readers.

export function nameOf(level: SafeLevel, symbol: string): string {
  return currentTranslator().write(symbolName(level, symbol))
}

export function spellOut(level: SafeLevel, combination: string): string {
  return formatSeries([...combination].map((symbol) => nameOf(level, symbol)))
}

export function describeAnswer(level: SafeLevel, { guess, exact, near, marks }: SafeRow): string {
  if (!marks) return t('safe.answer', { exact, near })
  return formatSeries(
    marks.map((mark, place) =>
      t(`safe.marked-${mark}`, { name: nameOf(level, guess.charAt(place)) }),
    ),
  )
}

export function describeRow(level: SafeLevel, row: SafeRow, at: number): string {
  const values = { row: at + 1, symbols: spellOut(level, row.guess) }
  return t('safe.row', { ...values, answer: describeAnswer(level, row) })
}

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

export function describeLevel(level: SafeLevel): string {
  const { places, symbols, repeats } = SAFES[level]
  return repeats
    ? t('safe.size', { places, symbols: symbols.length })
    : t('safe.size-digits', { places })
}

export function levelOptions(): { value: SafeLevel; label: string; detail: string }[] {
  return SAFE_LEVELS.map((value) => ({
    value,
    label: t(`safe.level.${value}`),
    detail: describeLevel(value),
  }))
}
