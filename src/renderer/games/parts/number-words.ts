import { MINUS } from '#catalogue/numeral'
import type { Range } from '#contract/range'
import { t } from '../../state/text.svelte'

/** Parts have names up to twelfths. */
const LAST_NAMED = 12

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
