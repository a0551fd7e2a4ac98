import { describe, expect, test } from 'vitest'
import { ENGLISH } from '#catalogue/english'
import { createTranslator } from '#catalogue/translator'
import { SAFE_LEVELS } from '#contract/safe'
import { pick, seededRandom } from '../../../core/random'
import { bruteForce } from '../../../deduction/testing/brute-force'
import { rowFor } from '../../../safe/marking'
import { combinationsOf, fitsRow, pegsFor, PLAYERS, playOut } from '../../../safe/testing/players'
import { gradeTry, hintFor, reviewSafe } from './coach'

const { write } = createTranslator({ locale: 'en', messages: ENGLISH })

function position(level, secret, tries, byPlace = false) {
  return { level, byPlace, history: tries.map((guess) => rowFor(guess, secret, byPlace)) }
}

function grade(level, secret, ...tries) {
  return gradeTry(position(level, secret, tries.slice(0, -1)), tries.at(-1), secret)
}

describe.each([false, true])('on the small level, marked by place: %s', (byPlace) => {
  const all = combinationsOf('small')
  const told = (guess, secret) =>
    JSON.stringify(byPlace ? rowFor(guess, secret, true).marks : pegsFor(guess, secret))
  const table = []
  for (const guess of all) table[guess] = Object.fromEntries(all.map((it) => [it, told(guess, it)]))
  const answer = (guess, secret) => table[guess][secret]
  const brute = bruteForce({ guesses: all, answer })

  test('every try in many positions gets the mark that brute force gives it', () => {
    const random = seededRandom(3)
    for (const made of [0, 1, 1, 1, 1, 1, 2, 2, 2, 2]) {
      const secret = pick(all, random)
      const tries = Array.from({ length: made }, () =>
        pick(
          all.filter((it) => it !== secret),
          random,
        ),
      )
      const pile = all.filter((other) =>
        tries.every((it) => answer(it, other) === answer(it, secret)),
      )
      const known = position('small', secret, tries, byPlace)
      expect(brute.totalWith(pile, hintFor(known))).toBe(brute.least(pile))
      for (const guess of all) {
        const step = gradeTry(known, guess, secret)
        const wasted = (brute.totalWith(pile, guess) - brute.least(pile)) / pile.length
        expect(step).toMatchObject({ estimated: false, before: pile.length })
        expect(step.skill === 100).toBe(wasted === 0)
        expect(Math.abs(step.skill - 100 * (1 - wasted))).toBeLessThanOrEqual(1)
        expect(brute.totalWith(pile, step.best)).toBe(brute.least(pile))
        expect(step.overlooked === undefined).toBe(pile.includes(guess))
      }
    }
  })
})

test.each([
  ['3425', ['2234', '1166', '1612'], 'Row 2 had shown that there is no star.'],
  ['3425', ['2345', '2266'], 'Row 1 had shown that there is no bell.'],
  [
    '3425',
    ['2345', '2233'],
    'Row 1 had shown that the combination has the leaf in it, and this try left it out.',
  ],
  ['1234', ['2143', '3412', '2341'], 'Row 1 had shown that the moon cannot be in place 1.'],
  ['3425', ['1111'], 'So many of one symbol tell you little. Mix them to learn more.'],
  ['3425', ['2345', '3245', '3425'], /^Only the order was left to find/],
])('for %s, the tries %j are told: %s', (secret, tries, advice) => {
  expect(write(grade('classic', secret, ...tries).advice)).toMatch(advice)
})

test('every reason is true of the rows that it names, and of them alone', () => {
  const all = combinationsOf('classic')
  const random = seededRandom(4)
  const holds = {
    'ruled-out': (text, symbol) => !text.includes(symbol),
    'left-out': (text, symbol) => text.includes(symbol),
    moved: (text, symbol, place) => text[place] === symbol,
    'wrong-place': (text, symbol, place) => text[place] !== symbol,
  }
  const names = ['star', 'moon', 'heart', 'leaf', 'drop', 'bell']
  const seen = new Set()
  for (let round = 0; round < 40; round++) {
    const secret = pick(all, random)
    const history = playOut(
      round % 2 ? PLAYERS.thoughtless : PLAYERS.forgetful,
      'classic',
      secret,
      random,
    )
    for (const [at, { guess }] of [...history.entries()].slice(2)) {
      const rows = history.slice(0, at)
      const { overlooked, advice, mistake } = gradeTry(
        { level: 'classic', byPlace: false, history: rows },
        guess,
        secret,
      )
      if (!overlooked || !mistake) continue
      seen.add(overlooked.oversight)
      const named = overlooked.rows.map((row) => rows[row])
      if (overlooked.oversight === 'clash') expect(fitsRow(guess, named[0])).toBe(false)
      const fact = holds[overlooked.oversight]
      if (!fact) continue
      const [symbol, place] = [
        String(1 + names.indexOf(write(advice.values.symbol))),
        advice.values.place - 1,
      ]
      const fitting = all.filter((text) => named.every((row) => fitsRow(text, row)))
      expect(fitting.filter((text) => !fact(text, symbol, place))).toEqual([])
      expect(fact(guess, symbol, place)).toBe(false)
    }
  }
  expect([...seen].sort()).toEqual([
    'clash',
    'left-out',
    'moved',
    'order',
    'ruled-out',
    'wrong-place',
  ])
})

test('a try that cannot be the combination is sometimes the only best one', () => {
  // Only the last place is unknown, and naming its symbols one by one is slow.
  const tries = ['1122', '1112', '1111']
  const known = position('classic', '1115', tries)
  const probe = gradeTry(known, hintFor(known), '1115')
  expect(probe).toMatchObject({ skill: 100, before: 4, estimated: false })
  expect(write(probe.advice)).toMatch(/^It could not be the combination, but it was a clever test/)
  const plain = gradeTry(known, '1113', '1115')
  expect(plain.skill).toBeLessThan(100)
  expect(write(plain.advice)).toMatch(/a try that cannot be the combination tells more/)
})

test('it shows what was certain, and how the try split the rest', () => {
  const step = grade('classic', '1115', '1122', '1112', '1111', '1134')
  expect(step.known).toEqual({ places: ['1', '1', '1', '3456'], present: '111' })
  expect(step.fitting).toEqual(['1113', '1114', '1115', '1116'])
  expect(step.parts.map(({ exact, near, count }) => [exact, near, count])).toEqual([
    [2, 0, 2],
    [2, 1, 1],
    [3, 0, 1],
  ])
  expect([step.before, step.after]).toEqual([4, 2])
})

test('first tries are marked by their proven totals, whatever their symbols', () => {
  const marks = ['6546', '3456', '2424', '5355', '4444'].map((guess) =>
    grade('classic', '1212', guess),
  )
  expect(marks.map(({ skill }) => skill)).toEqual([100, 96, 94, 87, 47])
  expect(marks.some(({ estimated }) => estimated)).toBe(false)
  expect(grade('digits', '1234', '9876')).toMatchObject({ skill: 100, estimated: false })
})

test('on the last try, only a combination that fits earns anything', () => {
  const tries = ['2222', '2221', '2212', '2122', '1222', '2211', '2112', '1112', '1111']
  expect(grade('classic', '1115', ...tries, '1113').skill).toBe(100)
  expect(grade('classic', '1115', ...tries, '1134').skill).toBe(0)
  expect(hintFor(position('classic', '1115', tries))).toMatch(/^111[3-6]$/)
})

test.each(SAFE_LEVELS)(
  'on %s, following the hint earns full marks, and estimates are owned up to',
  (level) => {
    const secret = pick(combinationsOf(level), seededRandom(5))
    const tries = []
    while (tries.at(-1) !== secret) tries.push(hintFor(position(level, secret, tries)))
    const { skill, steps, notes } = reviewSafe(position(level, secret, tries), secret)
    expect(skill).toBe(100)
    expect(notes.length > 0).toBe(steps.some(({ estimated }) => estimated))
    expect(steps[0].estimated).toBe(level === 'large')
    expect(steps.at(-1).estimated).toBe(false)
  },
)

test('a player who thinks is marked far above one who does not', () => {
  const skillsOf = (player) =>
    Array.from({ length: 6 }, (_, seed) => {
      const random = seededRandom(seed)
      const secret = pick(combinationsOf('classic'), random)
      const history = playOut(player, 'classic', secret, random)
      return reviewSafe({ level: 'classic', byPlace: false, history }, secret).skill
    })
  expect(Math.min(...skillsOf(PLAYERS.careful))).toBeGreaterThan(85)
  expect(Math.max(...skillsOf(PLAYERS.thoughtless))).toBeLessThan(60)
})
