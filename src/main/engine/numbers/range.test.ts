import fc from 'fast-check'
import { expect, test } from 'vitest'
import { valueAt } from '#contract/range'
import { refusalOf, valueOf } from '../../testing/results'
import { readNumberIn, readRange, WIDEST } from './range'

const decimal = (numerator, denominator) => ({ numerator, denominator, written: 'decimal' })
const fraction = (numerator, denominator) => ({ numerator, denominator, written: 'fraction' })
const range = (typed) => valueOf(readRange(...typed.split('|')))

test.each([
  ['0|4,294,967,295', WIDEST],
  ['7|7', { min: 7, max: 7 }],
  ['1|1.000', { min: 1, max: 1000 }],
  ['1.250|1.750', { min: 1250, max: 1750 }],
  ['-10|10', { min: -10, max: 10 }],
  ['1|5|1.0', { min: 1, max: 5 }],
  ['0|0.5', { min: 0, max: 5, step: decimal(1, 10) }],
  ['0|0,50', { min: 0, max: 50, step: decimal(1, 100) }],
  ['−.5|1.250', { min: -500, max: 1250, step: decimal(1, 1000) }],
  ['0.5|1,000', { min: 5, max: 10_000, step: decimal(1, 10) }],
  ['0|1|0,25', { min: 0, max: 4, step: decimal(1, 4) }],
  ['0|100|5', { min: 0, max: 20, step: decimal(5, 1) }],
  ['1/8|1', { min: 1, max: 8, step: fraction(1, 8) }],
  ['2/4|1 1/3', { min: 6, max: 16, step: fraction(1, 12) }],
  ['-1½|½', { min: -3, max: 1, step: fraction(1, 2) }],
  ['0|3|6/8', { min: 0, max: 4, step: fraction(3, 4) }],
])('reads the range %s', (typed, expected) => {
  expect(range(typed)).toStrictEqual(expected)
})

test.each([
  ['1|4294967296', 'bad-range'],
  ['-4294967295|5', 'bad-range'],
  ['9|2', 'bad-range'],
  ['1/2|1/3', 'bad-range'],
  ['0|0.0000001', 'bad-range'],
  ['0|1/1001', 'bad-range'],
  [`0|0.${'1'.repeat(900)}`, 'bad-range'],
  [`0|${'1'.repeat(900)}`, 'bad-range'],
  [`0|0|${'1'.repeat(900)}`, 'bad-range'],
  ['0|1|0', 'bad-range'],
  ['0|1|-1', 'bad-range'],
  ['0|1|0.3', 'bad-range'],
  ['0|1/0', 'over-zero'],
  ['1|x', 'not-a-number'],
])('refuses the range %#', (typed, code) => {
  expect(refusalOf(readRange(...typed.split('|'))).code).toBe(code)
})

test.each([
  ['-10|10', '−3', -3],
  ['-10|10', '-0', 0],
  ['0|0.5', '0.3', 3],
  ['0|0.5', ',30', 3],
  ['0|0.5', '1/2', 5],
  ['1/8|1', '2/4', 4],
  ['1/8|1', '0.25', 2],
  ['-2|2|1/4', '-1 1/2', -6],
  ['0|2|0.25', '1.250', 5],
  ['0|2000|0.5', '1,000', 2000],
  ['0|2000|0.001', '1.250', 1250],
  ['0|5000|5', '1.000', 200],
])('in %s, %s is so many steps: %d', (typed, guess, steps) => {
  expect(valueOf(readNumberIn(range(typed), guess))).toBe(steps)
})

test.each([
  ['1|10', '2.0', 'not-whole'],
  ['1|10', '4/2', 'no-fractions'],
  ['0|0.5', '0.25', 'between-steps'],
  ['0|0.5', '0.51', 'out-of-range'],
  ['0|0.5', '-0.01', 'out-of-range'],
  ['0|0.5', '9'.repeat(400), 'out-of-range'],
  ['1/3|1', '0.3333333333333333333334', 'between-steps'],
  ['1/8|1', '1/', 'mixed'],
])('in %s, refuses guess %#', (typed, guess, code) => {
  expect(refusalOf(readNumberIn(range(typed), guess)).code).toBe(code)
})

test('the value of any number of any range reads back as that number', () => {
  const positive = fc.integer({ min: 1, max: 999 })
  const step = fc.oneof(
    fc.tuple(positive, fc.constantFrom(4, 8, 10, 100, 1000, 1_000_000)).map((it) => decimal(...it)),
    fc.tuple(positive, fc.integer({ min: 2, max: 1000 })).map((it) => fraction(...it)),
  )
  const line = { min: -1_000_000, max: 1_000_000 }
  const property = fc.property(step, fc.integer(line), (step, steps) => {
    const typed = String(valueAt({ step }, steps))
    expect(valueOf(readNumberIn({ ...line, step }, typed))).toBe(steps)
  })
  fc.assert(property, { seed: 1, numRuns: 500 })
})
