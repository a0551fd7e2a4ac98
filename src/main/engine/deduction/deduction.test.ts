import { describe, expect, test } from 'vitest'
import { seededRandom } from '../core/random'
import { rankGuesses } from './estimate'
import { Judge } from './grade'
import { Search } from './search'
import { countTo, opening, thinned, weightOf } from './space'
import { readStrategy, spreadOf, writeStrategy } from './strategy'
import { bruteForce } from './testing/brute-force'

const SEEDS = Array.from({ length: 40 }, (_, seed) => seed)

/** A game with random answers, in which every other seed has secrets of unequal weight. */
function randomGame(seed) {
  const random = seededRandom(seed)
  const [secrets, guesses, found] = [6 + random(6), 16, 2 + random(3)]
  const table = Array.from({ length: guesses * secrets }, () => random(found))
  const weights = new Uint32Array(secrets).map(() => 1 + random(30)).sort((a, b) => b - a)
  const answer = (guess, secret) => (guess === secret ? found : table[guess * secrets + secret])
  const space = { secrets, guesses, answers: found + 1, found, answer, shrink: 3 }
  if (seed % 2) space.weights = weights
  const brute = bruteForce({
    guesses: [...countTo(guesses)],
    answer,
    weightOf: (secret) => space.weights?.[secret] ?? 1,
  })
  return { space, brute, start: opening(space), all: [...countTo(secrets)] }
}

describe('the search', () => {
  test.each([Infinity, 4, 3])('finds the least total within %d tries', (tries) => {
    for (const { space, brute, start, all } of SEEDS.map(randomGame)) {
      const best = new Search(space, start.pile, { tries }).best(start)
      expect(best?.total ?? Infinity).toBe(brute.least(all, tries))
      if (best) expect(brute.totalWith(all, best.guess, tries)).toBe(best.total)
    }
  })

  test('gives up when its budget is spent, and has it all again once it is renewed', () => {
    const { space, brute, start, all } = randomGame(4)
    expect(new Search(space, start.pile, { budget: 1000 }).best(start)).toBeNull()
    const search = new Search(space, start.pile, { budget: 4000 })
    const without = (secret) => ({
      pile: start.pile.filter((other) => other !== secret),
      asked: [],
    })
    for (const secret of all) {
      search.renew()
      expect(search.best(without(secret)).total).toBe(brute.least([...without(secret).pile]))
    }
  })
})

describe('the judge', () => {
  test('takes a point for each hundredth of a guess wasted, and luck averages nothing', () => {
    for (const { space, brute, start, all } of SEEDS.map(randomGame)) {
      const judge = new Judge(space, start, Infinity)
      for (const guess of countTo(space.guesses)) {
        const marks = all.map((secret) => judge.mark(guess, space.answer(guess, secret)))
        const wasted =
          (brute.totalWith(all, guess) - brute.least(all)) / weightOf(space, start.pile)
        expect(marks[0].exact).toBe(true)
        expect(marks[0].skill === 100).toBe(wasted === 0)
        expect(Math.abs(marks[0].skill - 100 * (1 - wasted))).toBeLessThanOrEqual(1)
        const luck = marks.reduce(
          (sum, { saved }, at) => sum + saved * (space.weights?.[at] ?? 1),
          0,
        )
        expect(luck).toBeCloseTo(0)
      }
    }
  })

  test('says when it has only estimated, and still gives its own advice full marks', () => {
    const { space, start } = randomGame(3)
    const judge = new Judge(space, start, 300)
    expect(judge.advice.exact).toBe(false)
    expect(judge.mark(judge.advice.guess, 0)).toMatchObject({ skill: 100, exact: false })
  })

  test('wants a guess that can be the secret on the last try', () => {
    const { space, start } = randomGame(2)
    const judge = new Judge(space, start, Infinity)
    expect(judge.mark(3, 0, true).skill).toBe(100)
    expect(judge.mark(space.secrets, 0, true)).toMatchObject({ skill: 0, best: 0 })
  })
})

test('a ranking keeps to its budget', () => {
  const { space, start } = randomGame(5)
  expect(rankGuesses(space, start)).toHaveLength(space.guesses)
  expect(rankGuesses(space, start, 4 * space.secrets).length).toBeLessThanOrEqual(4)
  expect(new Set(thinned(countTo(1000), 100)).size).toBe(100)
})

test('a strategy that is written and read again plays as the search would', () => {
  const { space, brute, start, all } = randomGame(6)
  const search = new Search(space, start.pile)
  const written = writeStrategy(space, (position) => search.best(position).guess)
  const spread = spreadOf(space, readStrategy(space, written))
  expect(spread.reduce((sum, secrets, tries) => sum + secrets * tries, 0)).toBe(brute.least(all))
  expect(() => readStrategy(space, written.slice(0, -3))).toThrow('other rules')
})
