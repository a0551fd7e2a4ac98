import { expect, test } from 'vitest'
import { dateOf } from './calendar'
import { addRound, addGrade, DAYS_OF_SKILL, NO_TOTALS, summarise } from './totals'

test('years of play stay small: older days fold into months, and a long round is charted as it was', () => {
  let totals = NO_TOTALS
  for (let day = 0; day < 730; day++) {
    totals = addRound(totals, day % 10 ? 'won' : 'lost', {
      chart: 'baby',
      unit: 'guesses',
      count: day % 73,
    })
    totals = addGrade(totals, dateOf(day), {}, { skill: 80 })
  }
  const { spreads, skill, ...counts } = summarise(totals)
  expect(counts).toEqual({ played: 730, won: 657, streak: 9, bestStreak: 9 })
  expect(spreads[0].counts).toEqual(Array(73).fill(9))
  expect(spreads[0].lost).toBe(73)
  expect(skill).toHaveLength(DAYS_OF_SKILL + 23)
  expect([skill[0], skill.at(-1)]).toEqual([
    { period: '1970-01', skill: 80 },
    { period: '1971-12-31', skill: 80 },
  ])
})
