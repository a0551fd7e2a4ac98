import { describe, expect, test } from 'vitest'
import { SAFE_LEVELS, SAFES } from '#contract/safe'
import { pick, seededRandom } from '../core/random'
import { Judge } from '../deduction/grade'
import { Search } from '../deduction/search'
import { opening } from '../deduction/space'
import { readCombination } from './combination'
import { SPREADS } from './levels'
import { marksFor } from '../deduction/marks'
import { rowFor } from './marking'
import { storedBest } from './openings'
import { positionOf, spaceOf } from './space'
import { nextTry, strategyFor } from './strategy'
import { combinationsOf, fitsRow, pegsFor, PLAYERS, playOut } from './testing/players'

describe.each(SAFE_LEVELS)('%s', (level) => {
  const all = combinationsOf(level)
  const space = spaceOf(level)

  test('numbers its combinations in order, and answers as the textbook does', () => {
    expect(all.map((_, at) => space.textOf(at))).toEqual(all)
    const random = seededRandom(1)
    const samey = all.filter((text) => new Set(text).size <= 2)
    for (let pair = 0; pair < 2000; pair++) {
      const from = pair % 2 && samey.length > 0 ? samey : all
      const [guess, secret] = [pick(from, random), pick(from, random)]
      const pegs = pegsFor(guess, secret)
      expect(rowFor(guess, secret)).toEqual({ guess, ...pegs })
      expect(space.answer(space.numberOf(guess), space.numberOf(secret))).toBe(space.answerOf(pegs))
    }
  })

  test('its symmetry loses no way of splitting a pile', () => {
    const random = seededRandom(2)
    const shapesOf = (pile, guesses) => {
      const shapes = Array.from(guesses, (guess) => {
        const sizes = new Uint16Array(space.answers)
        for (const secret of pile) sizes[space.answer(guess, secret)]++
        return sizes.join()
      })
      return new Set(shapes)
    }
    let narrowed = 0
    for (let round = 0; round < (level === 'large' ? 2 : 8); round++) {
      const rows = playOut(PLAYERS.thoughtless, level, pick(all, random), random)
      for (const made of [1, 2, 3, 4]) {
        const position = positionOf({ level, byPlace: false, history: rows.slice(0, made) })
        const choices = space.choices(position)
        if (choices.length === all.length || position.pile.length * all.length > 1e7) continue
        narrowed++
        expect(shapesOf(position.pile, choices).size).toBe(shapesOf(position.pile, all.keys()).size)
      }
    }
    expect(narrowed).toBeGreaterThan(0)
  })
})

test.each([
  ['small', 3],
  ['classic', 5],
  ['digits', 1],
  ['large', 7],
])('%s has %d kinds of first try', (level, kinds) => {
  expect(spaceOf(level).choices(opening(spaceOf(level)))).toHaveLength(kinds)
})

test('the search reaches the published optimum of the small safe, with or without symmetry', () => {
  for (const space of [spaceOf('small'), { ...spaceOf('small'), choices: undefined }])
    expect(new Search(space, opening(space).pile).best(opening(space)).total).toBe(206)
})

test('a stored second try is a best one after any first try of its kind', () => {
  const space = spaceOf('classic')
  const all = combinationsOf('classic')
  const random = seededRandom(6)
  for (const first of ['6546', '2424', '5355', '3562', '1332', '4441']) {
    const known = { level: 'classic', byPlace: false, history: [rowFor(first, pick(all, random))] }
    const position = positionOf(known)
    const { guess, total } = storedBest(known)
    const judge = new Judge(space, position, Infinity)
    expect(judge.advice.total).toBe(total)
    expect(judge.mark(guess, 0).skill).toBe(100)
  }
})

describe('the computer', () => {
  test.each([
    ['small', 206, 4],
    ['classic', 5625, 6],
    ['digits', 26_274, 7],
    ['large', 179_398, 7],
  ])(
    'finds every secret of %s in %d tries, and none takes more than %d',
    async (level, total, most) => {
      const space = spaceOf(level)
      const strategy = await strategyFor(level)
      const spread = Array(most + 1).fill(0)
      const ask = (secrets, answers) => {
        const stored = strategy(answers)
        const guess = stored === undefined ? secrets[0] : space.textOf(stored)
        if (secrets.includes(guess)) spread[answers.length + 1]++
        const parts = []
        for (const secret of secrets.filter((secret) => secret !== guess))
          (parts[space.answerOf(pegsFor(guess, secret))] ??= []).push(secret)
        parts.forEach((part, answer) => ask(part, [...answers, answer]))
      }
      ask(combinationsOf(level), [])
      expect(spread.reduce((sum, secrets, tries) => sum + secrets * tries)).toBe(total)
      expect(SPREADS[level]).toEqual(spread)
      expect(spread).toHaveLength(most + 1)
      expect(most).toBeLessThan(SAFES[level].tries)
    },
  )

  test('goes on with a try that fits after rows that its strategy would not have asked', async () => {
    const history = [rowFor('6655', '1234'), rowFor('4444', '1234')]
    const next = await nextTry({ level: 'classic', byPlace: false, history })
    expect(history.every((row) => fitsRow(next, row))).toBe(true)
  })
})

test.each([
  ['112', '121', 'here elsewhere elsewhere'],
  ['112', '341', 'elsewhere absent absent'],
  ['111', '213', 'absent here absent'],
])('%s against %s is marked %s', (guess, secret, marks) => {
  expect(marksFor(guess, secret).join(' ')).toBe(marks)
})

test.each([
  ['classic', ' 1 1-2,3 ', '1123'],
  ['classic', '１１２３', '1123'],
  ['digits', '0123', '0123'],
  ['classic', '', 'unfinished'],
  ['classic', '112', 'unfinished'],
  ['classic', '11234', 'bad-length'],
  ['classic', '1127', 'not-a-symbol'],
  ['classic', '0123', 'not-a-symbol'],
  ['small', 'abc', 'not-a-symbol'],
  ['digits', '1123', 'doubled'],
])('on %s, %j is read as %s', (level, typed, expected) => {
  const read = readCombination(level, typed)
  expect(read.ok ? read.value : read.error.code).toBe(expected)
})
