import fc from 'fast-check'
import { expect, test } from 'vitest'
import { LEVELS } from '#contract/numbers'
import { refusalOf, valueOf } from '../../../testing/results'
import { NUMBER_LEVELS } from '../../numbers/levels'
import { WIDEST } from '../../numbers/range'
import { barredIn } from '../../../languages/barred'
import { decodeChallenge, encodeChallenge } from './code'

const flag = fc.boolean()
const named = fc.constantFrom(...LEVELS).chain((level) =>
  fc.record({
    level: fc.constant(level),
    secret: fc.integer(NUMBER_LEVELS[level].range),
    hardcore: flag,
  }),
)
const custom = fc.array(fc.integer(WIDEST), { minLength: 3, maxLength: 3 }).map((three) => {
  const [min, secret, max] = three.sort((a, b) => a - b)
  return { level: 'custom', range: { min, max }, secret, hardcore: false }
})
const textOf = (letters) =>
  fc.string({ unit: fc.constantFrom(...letters), minLength: 1, maxLength: 60 })
const word = fc.record({
  mode: fc.constant('hangman'),
  word: fc.oneof(textOf("abcXYZ -'"), textOf('aéñж李𐐨 3')),
  language: fc.constantFrom('en', 'fr', 'ru'),
  evil: flag,
  strict: flag,
})
const number = fc.oneof(named, custom).map((setup) => ({ mode: 'guess-number', ...setup }))

test('any puzzle comes back from its code', () => {
  const property = fc.property(fc.oneof(number, word), (setup) => {
    expect(valueOf(decodeChallenge(valueOf(encodeChallenge(setup, barredIn()))))).toEqual(setup)
  })
  fc.assert(property, { seed: 2, numRuns: 500 })
})

// Codes like these are in people's hands, so a failure here means the code is wrong, not the test.
const HANDED_OUT = [
  ['1RY4-J659', { mode: 'guess-number', level: 'intermediate', secret: 42, hardcore: true }],
  [
    '1C9B-GGBE-RRZR-638',
    { mode: 'guess-number', level: 'custom', range: { min: 5, max: 5000 }, secret: 777 },
  ],
  [
    '1CY3-JHNG-1W7X-6YF',
    { mode: 'hangman', word: 'ice cream', language: 'en', difficulty: 'easy' },
  ],
  ['1QVK-PRPK-ABN6-XZXJ-GM1', { mode: 'hangman', word: 'niño', language: 'es', strict: true }],
]

test.each(HANDED_OUT)('%s keeps its meaning', (code, setup) => {
  expect(valueOf(decodeChallenge(code))).toMatchObject(setup)
  expect(valueOf(encodeChallenge(setup, barredIn()))).toBe(code)
})

test.each(HANDED_OUT)('%s forgives case, spacing and look-alikes', (code, setup) => {
  for (const typed of [
    code.toLowerCase(),
    `“${code}”.`,
    `("${code}")`,
    ` ${code.replaceAll('-', ' – ')}\n`,
    code.replaceAll('-', '').replaceAll('0', 'O').replaceAll('1', 'I'),
    code.replaceAll('0', 'o').replaceAll('1', 'l'),
  ]) {
    expect(valueOf(decodeChallenge(typed))).toMatchObject(setup)
  }
})

test.each(HANDED_OUT)('%s catches every wrong, missing, extra or swapped symbol', (code) => {
  const symbols = [...code.replaceAll('-', '')]
  const slips = symbols.flatMap((symbol, at) => [
    ...[...'0123456789ABCDEFGHJKMNPQRSTUVWXYZ$', ''].flatMap((other) => [
      symbols.with(at, other),
      symbols.with(at, symbol + other),
    ]),
    ...(at > 0 ? [symbols.toSpliced(at - 1, 2, symbol, symbols[at - 1])] : []),
  ])
  const typed = slips.map((slip) => slip.join('')).filter((slip) => slip !== symbols.join(''))
  expect(new Set(typed.map((slip) => refusalOf(decodeChallenge(slip)).code))).toEqual(
    new Set(['mistyped-code']),
  )
})
