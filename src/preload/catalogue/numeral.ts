import type { IntlFormatters } from '@formatjs/intl'

/** An exact number, and how it is written. It may fill any `{argument, number}` of a message. */
export interface Numeral {
  numerator: number
  denominator: number
  written: 'decimal' | 'fraction'
}

type Numbers = Pick<IntlFormatters, 'formatNumber'>

export const MINUS = '−'
export const MOST_DECIMALS = 6

export function isNumeral(value: unknown): value is Numeral {
  return typeof value === 'object' && value !== null && 'denominator' in value
}

export function commonFactor(a: number, b: number): number {
  return b === 0 ? Math.abs(a) : commonFactor(b, a % b)
}

/** In lowest terms, with the wholes in front: −1 1/2. It is the same in every language. */
export function writeFraction({ numerator, denominator }: Numeral): string {
  const size = Math.abs(numerator)
  const rest = size % denominator
  const wholes = (size - rest) / denominator
  const factor = commonFactor(rest, denominator)
  const parts = [wholes, rest && `${rest / factor}/${denominator / factor}`].filter(Boolean)
  // With a space any narrower than a digit, 1 1/2 looks like 11/2.
  return (numerator < 0 ? MINUS : '') + (parts.join('\u2007') || '0')
}

function writeDecimal(intl: Numbers, value: number, useGrouping?: false): string {
  return intl
    .formatNumber(value, { maximumFractionDigits: MOST_DECIMALS, useGrouping })
    .replace('-', MINUS)
}

export function writeNumeral(intl: Numbers, numeral: Numeral | number): string {
  if (typeof numeral === 'number') return writeDecimal(intl, numeral)
  const { numerator, denominator, written } = numeral
  if (written === 'fraction') return writeFraction(numeral)
  // Among decimals, a mark between thousands would look like one more.
  return writeDecimal(intl, numerator / denominator, denominator > 1 ? false : undefined)
}
