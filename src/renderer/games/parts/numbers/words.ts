import { MINUS } from '#catalogue/numeral'
import type { Level, LevelInfo } from '#contract/numbers'
import { endsOf, type Range } from '#contract/range'
import { app } from '../../../state/app.svelte'
import { t } from '../../../state/text.svelte'

// Levels and numbers in words: for the options, the robot and the voice.

/** Parts have names up to twelfths. */
const LAST_NAMED = 12

export function levelInfo(level: Level | 'custom'): LevelInfo | undefined {
  return app.rules.levels.find(({ id }) => id === level)
}

export function describeLevel(level: Level | 'custom', custom: Range): string {
  const range: Range = levelInfo(level)?.range ?? custom
  const ends = t('range', endsOf(range))
  return range.step ? t('range.in-steps', { range: ends, step: range.step }) : ends
}

export function levelOptions(): { value: Level; label: string; detail: string }[] {
  return app.rules.levels.map(({ id, name, range }) => ({
    value: id,
    label: name,
    detail: t('range', range),
  }))
}

export function aboutTheStep({ step }: Range): string | undefined {
  return step && t('range.step-is', { step })
}

function fractionInWords(count: number, parts: string): string {
  if (Number(parts) > LAST_NAMED) return t('spoken.over', { count, parts: Number(parts) })
  return count === 1 ? t('spoken.one-part', { parts }) : t('spoken.parts', { count, parts })
}

/** Voices read a decimal well, but may skip a minus sign and take a fraction for a date. */
export function pronounceNumbers(text: string): string {
  return text
    .replace(/(?:(\d+)\u2007)?(\d+)\/(\d+)/g, (_, wholes, count, parts) => {
      const fraction = fractionInWords(Number(count), parts)
      return wholes ? t('spoken.mixed', { wholes: Number(wholes), fraction }) : fraction
    })
    .replaceAll(MINUS, `${t('numbers.minus')} `)
}
