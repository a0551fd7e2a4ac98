import { ok, refuse, type Result } from '#contract/result'

const PLAIN = /^\d+$/
// One kind of separator throughout, and no leading zero, so that 0.500 is not five hundred.
const GROUPED = /^[1-9]\d{0,2}([,. '’])\d{3}(\1\d{3})*$/

const FAULTS: [pattern: RegExp, code: string, message: string][] = [
  [/^\d*[.,]\d+$/, 'not-whole', 'Whole numbers only, with nothing after a point or comma.'],
  [/^[\d.]+e[+-]?\d+$/i, 'exponent', 'Write the number out in full, without an “e”.'],
  [/^0[xbo][\da-f]+$/i, 'other-base', 'That is computer notation. Use plain digits, like 16.'],
  [/^[\d,. '’]+$/, 'bad-grouping', 'Type one number. Digits group in threes, like 1,000.'],
  [/\d/, 'mixed', 'That has letters or signs mixed in. Use digits only.'],
]

/** Reads a whole number the way people type one. */
export function readNumber(typed: string): Result<number> {
  // Folding would turn 5² into 52.
  if (/\p{No}/u.test(typed)) return refuse('mixed', 'Use plain digits only.')
  const tidy = typed
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .trim()
  if (tidy === '') return refuse('empty', 'Type a number first.')

  const digits = tidy.replace(/^[+\-−]/, '')
  if (PLAIN.test(digits) || GROUPED.test(digits)) {
    const size = Number(digits.replace(/\D/g, ''))
    return ok(/^[-−]/.test(tidy) && size > 0 ? -size : size)
  }
  const fault = FAULTS.find(([pattern]) => pattern.test(digits))
  return fault
    ? refuse(fault[1], fault[2])
    : refuse('not-a-number', 'That is not a number. Use digits, like 7.')
}
