import fc from 'fast-check'
import { expect, test } from 'vitest'
import { asMade } from './dating'

const noon = (date) => `${date}T12:00:00.000Z`
const NOW = Date.parse(noon('2026-03-13'))
const BACK = { since: noon('2026-03-09'), received: noon('2026-03-13') }

function spans(dates, stamps = {}) {
  const tries = dates.map((date, order) => ({ at: noon(date), computer: 'a', order, ...stamps }))
  return asMade(tries, NOW).map(({ at, until }) =>
    [at, until].flatMap((each) => each?.slice(5, 10) ?? []).join(' to '),
  )
}

test('dates that can be true stay as they are', () => {
  expect(spans(['2026-03-10', '2026-03-12'], BACK)).toEqual(['03-10', '03-12'])
})

test('a try from a reset clock lies between its neighbours', () => {
  expect(spans(['2026-03-02', '2001-01-01', '2026-03-10', '2001-01-01'])).toEqual([
    '03-02',
    '03-02 to 03-10',
    '03-10',
    '03-10 to 03-13',
  ])
})

test.each(['2001', '2027'])('a clock that stands in %s still tells two days apart', (year) => {
  expect(spans([`${year}-05-01`, `${year}-05-03`], BACK)).toEqual([
    '03-09 to 03-13',
    '03-11 to 03-13',
  ])
})

test('whatever the clocks say, each computer’s order is kept and no date goes back or lies ahead', () => {
  const date = fc.integer({ min: 0, max: 2 * NOW }).map((ms) => new Date(ms).toISOString())
  const stamps = { at: date, computer: fc.constantFrom('a', 'b'), since: date, received: date }
  const property = fc.property(
    fc.array(fc.record(stamps, { requiredKeys: ['at', 'computer'] })),
    (rows) => {
      const tries = rows.map((row, order) => ({ ...row, order }))
      const dated = asMade(tries.toReversed(), NOW)
      const onA = (all) => all.filter(({ computer }) => computer === 'a').map(({ order }) => order)
      expect(onA(dated)).toEqual(onA(tries))
      expect(dated.filter(({ at, until = at }) => at > until || Date.parse(until) > NOW)).toEqual(
        [],
      )
    },
  )
  fc.assert(property, { seed: 1, numRuns: 500 })
})
