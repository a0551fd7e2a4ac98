import fc from 'fast-check'
import { expect, test } from 'vitest'
import { leastRisk, startSearch } from './risk-search'
import { smallPools, winsByLetter } from './testing/brute-force'
import { lexiconOf } from './testing/lexicons'
import { weightOf } from './word-index'

const weigh = (word: string): number => 1 + (word.charCodeAt(1) % 4)

test.each([0, 0.5])('a full-width search with slip %d agrees with brute force', (slip) => {
  const worth = (word: string, lives: number): number => weigh(word) * (1 - slip ** lives)
  fc.assert(
    fc.property(smallPools(20), fc.integer({ min: 1, max: 3 }), (words, lives) => {
      const wordIndex = lexiconOf(words, { weightOf: weigh }).index(3)
      const candidates = [...words.keys()]
      const search = startSearch(wordIndex, 26, slip, Infinity)
      const flawless = weightOf(wordIndex, candidates) * (1 - slip ** lives)
      const won = flawless - leastRisk(search, { candidates, asked: [0], lives })
      expect(won).toBeCloseTo(Math.max(...winsByLetter(words, lives, worth).values()), 9)
    }),
    { seed: 1, numRuns: 200 },
  )
})

test('a search that runs out of work does not pass for a good one', () => {
  const wordIndex = lexiconOf(['bat', 'cat', 'hat', 'mat']).index(3)
  const position = { candidates: [0, 1, 2, 3], asked: [0], lives: 2 }
  expect(leastRisk(startSearch(wordIndex, 26, 0, 20), position)).toBe(Infinity)
  expect(leastRisk(startSearch(wordIndex, 26, 0, Infinity), position)).toBe(2)
})
