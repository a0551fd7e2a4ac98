import { message } from '#catalogue/message'
import { ok, refuse, type Result } from '#contract/result'

const PLAIN = /^\d+$/
// One kind of separator throughout, and no leading zero, so that 0.500 is not five hundred.
const GROUPED = /^[1-9]\d{0,2}([,. '’])\d{3}(\1\d{3})*$/

const FAULTS = [
  [/^\d*[.,]\d+$/, 'not-whole'],
  [/^[\d.]+e[+-]?\d+$/i, 'exponent'],
  [/^0[xbo][\da-f]+$/i, 'other-base'],
  [/^[\d,. '’]+$/, 'bad-grouping'],
  [/\d/, 'mixed'],
] as const

/** Reads a whole number the way people type one. */
export function readNumber(typed: string): Result<number> {
  // Folding would turn 5² into 52.
  if (/\p{No}/u.test(typed)) return refuse('mixed', message('number.not-plain'))
  const tidy = typed
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .trim()
  if (tidy === '') return refuse('empty', message('number.empty'))

  const digits = tidy.replace(/^[+\-−]/, '')
  if (PLAIN.test(digits) || GROUPED.test(digits)) {
    const size = Number(digits.replace(/\D/g, ''))
    return ok(/^[-−]/.test(tidy) && size > 0 ? -size : size)
  }
  const fault = FAULTS.find(([pattern]) => pattern.test(digits))?.[1] ?? 'not-a-number'
  return refuse(fault, message(`number.${fault}`))
}
