import { message } from '#catalogue/message'
import type { Numeral } from '#catalogue/numeral'
import { ok, refuse, type Result } from '#contract/result'

const SIGN = /^[+\-−–]/
const NEGATIVE = /^[-−–]/
const PLAIN = /^\d+$/
// One kind of separator throughout, and no leading zero, so that 0.500 is not five hundred.
const GROUPED = /^[1-9]\d{0,2}([,. '’])\d{3}(\1\d{3})*$/
const DECIMAL = /^(.*)([.,])(\d+)$/
const FRACTION = /^(?:(\d+) +)?(\d+) *[/⁄] *(\d+)$/
const ONE_SIGN_FRACTION = /[¼-¾⅐-⅞]/g

const FAULTS = [
  [/^\d*[.,]\d+$/, 'not-whole'],
  [FRACTION, 'no-fractions'],
  [/^[\d.]+e[+-]?\d+$/i, 'exponent'],
  [/^0[xbo][\da-f]+$/i, 'other-base'],
  [/^[\d,. '’]+$/, 'bad-grouping'],
  [/\d/, 'mixed'],
] as const

/** A number as it was typed, so not in lowest terms: 0.50 is 50 over 100. */
export interface Typed {
  numerator: bigint
  denominator: bigint
  written: Numeral['written']
  /** A decimal's point or comma. */
  mark?: string
}

function split(typed: string): Result<{ sign: bigint; digits: string }> {
  const spaced = typed.replace(ONE_SIGN_FRACTION, (sign) => ` ${sign.normalize('NFKC')}`)
  // Folding would turn 5² into 52.
  if (/\p{No}/u.test(spaced)) return refuse('mixed', message('number.not-plain'))
  const tidy = spaced
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .trim()
  if (tidy === '') return refuse('empty', message('number.empty'))
  return ok({ sign: NEGATIVE.test(tidy) ? -1n : 1n, digits: tidy.replace(SIGN, '').trim() })
}

function isWhole(digits: string): boolean {
  return PLAIN.test(digits) || GROUPED.test(digits)
}

function sizeOf(digits: string): bigint {
  return BigInt(digits.replace(/\D/g, ''))
}

function refuseDigits(digits: string): Result<never> {
  const fault = FAULTS.find(([pattern]) => pattern.test(digits))?.[1] ?? 'not-a-number'
  return refuse(fault, message(`number.${fault}`))
}

/** Reads a whole number the way people type one. */
export function readNumber(typed: string): Result<number> {
  const parts = split(typed)
  if (!parts.ok) return parts
  const { sign, digits } = parts.value
  return isWhole(digits) ? ok(Number(sign * sizeOf(digits))) : refuseDigits(digits)
}

/**
 * Reads a whole number, a decimal with either mark, or a fraction. 1,250 is over a thousand unless
 * its mark is among `decimalMarks`.
 */
export function readExactly(typed: string, decimalMarks = ''): Result<Typed> {
  const parts = split(typed)
  if (!parts.ok) return parts
  const { sign, digits } = parts.value

  const [, wholes = '', above, below = ''] = FRACTION.exec(digits) ?? []
  if (above) {
    const denominator = BigInt(below)
    if (denominator === 0n) return refuse('over-zero', message('number.over-zero'))
    const numerator = sign * (BigInt(wholes) * denominator + BigInt(above))
    return ok({ numerator, denominator, written: 'fraction' })
  }

  const [, front = '', mark, places = ''] = DECIMAL.exec(digits) ?? []
  const mayBeDecimal = mark && !front.includes(mark) && (front === '' || isWhole(front))
  const read = { numerator: sign * sizeOf(digits), written: 'decimal' } as const
  if (mayBeDecimal && (!isWhole(digits) || decimalMarks.includes(mark))) {
    return ok({ ...read, denominator: 10n ** BigInt(places.length), mark })
  }
  return isWhole(digits) ? ok({ ...read, denominator: 1n }) : refuseDigits(digits)
}
