import { expect, test } from 'vitest'
import { SAFES } from '#contract/safe'
import { tryDeal } from '../../../testing/rounds'
import { valueOf } from '../../../testing/results'
import { seededRandom } from '../../core/random'
import { firstRating, ratingAfter } from '../../core/rating'
import { apply, summaryOf, viewOf } from '../../core/round'

const mode = 'crack-safe'

function agrees(secret, { guess, exact, near }) {
  const times = (text, symbol) => text.split(symbol).length - 1
  const shared = [...new Set(guess)].map((one) => Math.min(times(guess, one), times(secret, one)))
  const placed = [...guess].filter((symbol, at) => symbol === secret[at]).length
  return placed === exact && shared.reduce((sum, each) => sum + each) === exact + near
}

/** They think of up to so many combinations, and try the first that agrees with every row. */
function nextTry({ level, history }, patience, random) {
  const { places, symbols, repeats } = SAFES[level]
  for (let thoughts = 1; ;) {
    const idea = Array.from({ length: places }, () => symbols[random(symbols.length)]).join('')
    if ((!repeats && new Set(idea).size < places) || history.some((row) => row.guess === idea))
      continue
    if (thoughts++ >= patience || history.every((row) => agrees(idea, row))) return idea
  }
}

async function career(setup, patience) {
  const random = seededRandom(patience)
  let [own, level] = [firstRating()]
  for (let played = 0; played < 25; played++) {
    let round = valueOf(await tryDeal({ mode, ...setup }, { random, rating: () => own }))
    while (viewOf(round).status === 'playing') {
      const text = nextTry(viewOf(round), patience, random)
      round = valueOf(apply(round, { type: 'guess', text }))
    }
    own = ratingAfter(own, { ...summaryOf(round).rated, date: '2025-06-10' })
    level = viewOf(round).level
  }
  return { rating: own.rating, level }
}

test.each(['small', 'large'])('trying at random climbs nowhere on the %s level', async (level) => {
  expect((await career({ level }, 1)).rating).toBeLessThan(800)
})

test('Rising takes each player to the safe that suits them', async () => {
  const ends = []
  for (const patience of [20, 800, 30_000])
    ends.push((await career({ rising: true }, patience)).level)
  expect(ends).toEqual(['small', 'classic', 'large'])
})

test.each([
  { helper: true },
  { secret: '1234' },
  { daily: true },
  { level: 'small', byPlace: true },
])('a safe with %j is not rated', async (setup) => {
  const round = valueOf(await tryDeal({ mode, ...setup }))
  expect(summaryOf(valueOf(apply(round, { type: 'give-up' }))).rated).toBeUndefined()
})
