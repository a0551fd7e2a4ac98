import fc from 'fast-check'
import { expect, test } from 'vitest'
import { refusalOf, valueOf } from '../../testing/results'
import { readRange, WIDEST } from './levels'
import { readNumber } from './read-number'

test.each([
  [' 50 ', 50],
  ['+5', 5],
  ['007', 7],
  ['1,000', 1000],
  ['1 000', 1000],
  ['1\u202f000', 1000],
  ['1.000', 1000],
  ['４２', 42],
  ['\u200e12', 12],
  ['-0', 0],
  ['−3', -3],
])('reads %j as %d', (typed, number) => {
  expect(valueOf(readNumber(typed))).toBe(number)
})

test.each([
  ['', 'empty'],
  ['  ', 'empty'],
  ['abc', 'not-a-number'],
  ['Infinity', 'not-a-number'],
  ['12abc', 'mixed'],
  ['5²', 'mixed'],
  ['2.5', 'not-whole'],
  ['0.500', 'not-whole'],
  ['1e3', 'exponent'],
  ['0x10', 'other-base'],
  ['1,000.000', 'bad-grouping'],
  ['5 6', 'bad-grouping'],
])('refuses %j as %s', (typed, code) => {
  expect(refusalOf(readNumber(typed)).code).toBe(code)
})

test('reads any number as several countries write it', () => {
  const locale = fc.constantFrom('en', 'de', 'fr', 'de-CH')
  const property = fc.property(fc.integer(WIDEST), locale, (number, locale) => {
    expect(valueOf(readNumber(number.toLocaleString(locale)))).toBe(number)
  })
  fc.assert(property, { seed: 1, numRuns: 200 })
})

test('a custom range may be anything within the widest', () => {
  expect(valueOf(readRange('0', '4,294,967,295'))).toEqual(WIDEST)
  expect(valueOf(readRange('7', '7'))).toEqual({ min: 7, max: 7 })
})

test.each([
  ['-1', '5', 'bad-range'],
  ['1', '4294967296', 'bad-range'],
  ['9', '2', 'bad-range'],
  ['1', 'x', 'not-a-number'],
])('refuses the range %s to %s', (from, to, code) => {
  expect(refusalOf(readRange(from, to)).code).toBe(code)
})
