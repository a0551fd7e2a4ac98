import { expect, test } from 'vitest'
import { improvementOf } from './improvement'
import { seededRandom } from './random'
import { aimFor, firstRating, ratingAfter } from './rating'

const round = (count, { chart = 'classic', won = true, skill = 70 } = {}) => ({
  spread: { chart, unit: 'guesses', count },
  won,
  skill,
})
const run = (counts, options) => counts.map((count) => round(count, options))
const SLOW = [9, 8, 10, 9, 8, 10]
const QUICK = [5, 6, 7, 5, 6, 7]

/** Thirty recent rounds of sixty, by someone whose true level and guesses move evenly. */
function career(random, { gain }) {
  let rating = firstRating()
  for (let played = 0; played < 60; played++) {
    const [puzzle, level] = [aimFor(rating), 1400 + (gain * played) / 60]
    const score = Number(random(1000) < 1000 / (1 + 10 ** ((puzzle - level) / 400)))
    rating = ratingAfter(rating, { puzzle, score, date: '2025-06-10' })
  }
  const rounds = Array.from({ length: 30 }, () => round(4 + random(5), { skill: 50 + random(40) }))
  return improvementOf(rounds, rating).messageId
}

test('fewer guesses and higher marks are named with their figures', () => {
  expect(improvementOf(run([...SLOW, ...QUICK]))).toMatchObject({
    messageId: 'improved.guesses',
    values: { before: 9, now: 6 },
  })
  expect(improvementOf([...run(SLOW, { skill: 50 }), ...run(SLOW, { skill: 80 })])).toMatchObject({
    messageId: 'improved.skill',
    values: { before: 50, now: 80 },
  })
})

test('a player with nothing left to improve is told so, after enough rounds', () => {
  const said = (counts, skill) => improvementOf(run(counts, { skill })).messageId
  const steady = [...QUICK, ...QUICK]
  expect([said(steady, 98), said(steady, 90), said(QUICK, 100)]).toEqual([
    'improved.at-the-top',
    'improved.nothing',
    'improved.too-soon',
  ])
})

test('an easier level, giving up and getting worse are no improvement', () => {
  const givenUp = run([1, 1, 1], { won: false })
  expect(
    [
      [...run(SLOW), ...run(QUICK, { chart: 'baby' })],
      [...run([...SLOW, ...QUICK]), ...givenUp],
      run([...QUICK, ...SLOW]),
    ].map((rounds) => improvementOf(rounds).messageId),
  ).toEqual(['improved.too-soon', 'improved.nothing', 'improved.nothing'])
})

test('a player who stays the same is seldom praised, and one who learns usually is', () => {
  const random = seededRandom(1)
  const praised = (gain) =>
    Array.from({ length: 200 }, () => career(random, { gain })).filter(
      (id) => id !== 'improved.nothing',
    ).length / 200
  expect(praised(0)).toBeLessThan(0.08)
  expect(praised(700)).toBeGreaterThan(0.7)
})
