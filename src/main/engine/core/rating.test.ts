import { expect, test } from 'vitest'
import { seededRandom } from './random'
import { aimFor, firstRating, isSettled, ratingAfter, ratingFrom } from './rating'

const date = '2025-06-10'
const results = (count, puzzle, score) => Array(count).fill({ puzzle, score, date })

test('doubt shrinks with every round, and so does what a round can do', () => {
  const [early, late] = [1, 40].map((count) => ratingFrom(results(count, 1000, 0.5)))
  const win = { puzzle: 1000, score: 1, date }
  expect([isSettled(early), isSettled(late)]).toEqual([false, true])
  expect(ratingAfter(early, win).change).toBeGreaterThan(100)
  expect(ratingAfter(late, win).change).toBeLessThan(25)
})

test('a thousand losses or easy wins leave a sane rating and a short history', () => {
  const [low, high] = [0, 1].map((score) => ratingFrom(results(1000, 800, score)))
  expect(low.rating).toBe(400)
  expect(high.rating).toBeLessThan(2200)
  expect(high.history.length).toBeLessThanOrEqual(61)
  expect([high.history[0].round, high.history.at(-1).round]).toEqual([1, 1000])
})

test.each([700, 1200, 1700])(
  'whoever is truly at %i wins three in four from the ninth round',
  (level) => {
    const random = seededRandom(level)
    let wins = 0
    for (let person = 0; person < 200; person++) {
      let own = firstRating()
      for (let round = 1; round <= 28; round++) {
        const puzzle = aimFor(own)
        const score = Number(random(1000) < 1000 / (1 + 10 ** ((puzzle - level) / 400)))
        own = ratingAfter(own, { puzzle, score, date })
        if (round > 8) wins += score
      }
    }
    expect(wins / (200 * 20)).toBeGreaterThan(0.7)
    expect(wins / (200 * 20)).toBeLessThan(0.8)
  },
)
