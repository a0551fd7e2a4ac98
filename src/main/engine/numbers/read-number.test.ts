import fc from 'fast-check'
import { expect, test } from 'vitest'
import { refusalOf, valueOf } from '../../testing/results'
import { WIDEST } from './range'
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
