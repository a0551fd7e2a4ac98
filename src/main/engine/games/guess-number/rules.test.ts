import { expect, test } from 'vitest'
import { refusalOf, valueOf } from '../../../testing/results'
import { after, played, refused, tryDeal } from '../../../testing/rounds'
import { summaryOf, viewOf } from '../../core/round'
import { figuresFor } from '../../core/figures'

const mode = 'guess-number'
const hiding = (secret, options = {}) => ({ mode, secret, ...options })

test.each([
  ['baby', 1, 10, 4, { lives: 10, odds: 1 }],
  ['classic', 1, 31, 5, null],
  ['intermediate', 1, 100, 7, { lives: 7, odds: 1 }],
  ['advanced', 1, 1000, 10, { lives: 4, odds: 0.015 }],
  ['nostradamus', 0, 2 ** 32 - 1, 33, { lives: 1, odds: 2 ** -32 }],
])('%s deals both ends of %d to %d, with par %d', async (level, min, max, par, hardcore) => {
  const secretBy = async (random) =>
    valueOf(await tryDeal({ mode, level }, { random })).state.secret
  expect([await secretBy(() => 0), await secretBy((below) => below - 1)]).toEqual([min, max])
  const rules = figuresFor({ wordLanguages: [], categories: [] }).levels.find(
    ({ id }) => id === level,
  )
  expect(rules).toMatchObject({ range: { min, max }, par, hardcore })
})

test('the default is 1 to 100 without lives', async () => {
  expect(viewOf(await played({ mode }))).toMatchObject({ range: { min: 1, max: 100 }, lives: null })
})

test('each answer narrows what is possible', async () => {
  const round = await played(hiding(42), 50)
  expect(viewOf(round)).toMatchObject({ hint: 'lower', possible: { min: 1, max: 49 } })
  const view = viewOf(await after(round, 25))
  expect(view).toMatchObject({ hint: 'higher', possible: { min: 26, max: 49 }, guesses: 2 })
})

test('a guess that is ruled out counts, is marked and widens nothing', async () => {
  const view = viewOf(await played(hiding(42), 50, 70))
  expect(view).toMatchObject({ guesses: 2, possible: { min: 1, max: 49 } })
  expect(view.history.map((turn) => turn.ruledOut)).toEqual([false, true])
})

test.each([
  ['0', /too small.*1 to 100/],
  ['101', /too big/],
  ['9'.repeat(400), /too big/],
  ['050', /already tried 50/],
])('names the fault of guess %#', async (typed, message) => {
  expect((await refused(await played(hiding(42), 50), typed)).message).toMatch(message)
})

test('hardcore can be won or lost on the last life', async () => {
  const round = await played(hiding(500, { level: 'advanced', hardcore: true }), 1, 2, 3)
  expect(viewOf(await after(round, 500))).toMatchObject({ status: 'won', lives: 1 })
  expect(viewOf(await after(round, 4))).toMatchObject({ status: 'lost', lives: 0, secret: 500 })
})

test.each(['classic', 'custom'])('%s has no hardcore', async (level) => {
  const setup = { mode, level, range: { min: 1, max: 5 }, hardcore: true }
  expect(refusalOf(await tryDeal(setup)).code).toBe('no-hardcore')
})

test.each([
  ['intermediate', '9999'],
  ['intermediate', '#9999'],
  ['nostradamus', ' #9999 '],
])('on %s, %j reveals the secret for free and forfeits the round', async (level, cheat) => {
  const round = await played(hiding(42, { level, hardcore: true }), cheat)
  expect(viewOf(round)).toMatchObject({ status: 'playing', guesses: 0, secret: 42 })
  expect(summaryOf(await after(round, 42)).helped).toBe(true)
})

test('9999 is an ordinary guess where it lies in the range', async () => {
  const view = viewOf(await played(hiding(42, { level: 'nostradamus' }), 9999))
  expect([view.guesses, view.secret]).toEqual([1, undefined])
})

test('par scores 100, and fewer guesses score more', async () => {
  const scoreAfter = async (...misses) => summaryOf(await played(hiding(42), ...misses, 42)).score
  expect(await scoreAfter(1, 2, 3, 4, 5, 6)).toBe(100)
  expect(await scoreAfter(1, 2, 3, 4, 5, 6, 7)).toBe(88)
  expect(await scoreAfter()).toBe(700)
})

test('a hint suggests the middle until the next guess', async () => {
  const round = await played(hiding(42), 50, { type: 'hint' })
  expect(viewOf(round).suggestion).toBe(25)
  const next = await after(round, 25)
  expect([viewOf(next).suggestion, summaryOf(next).helped]).toEqual([undefined, true])
})

test('the trail does not tell which way the halving went', async () => {
  const [low, high] = [await played(hiding(25), 50, 25), await played(hiding(75), 50, 75)]
  expect(summaryOf(low).trail).toBe(summaryOf(high).trail)
})
