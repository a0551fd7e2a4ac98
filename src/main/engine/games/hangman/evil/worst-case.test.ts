import fc from 'fast-check'
import { test } from 'vitest'
import { fewestMisses, smallPools } from '../../../words/solver/testing/brute-force'
import { lexiconOf } from '../../../words/solver/testing/lexicons'
import { worstMisses } from './worst-case'

const searched = (words: string[]): number =>
  worstMisses(lexiconOf(words).index(3), [...words.keys()], [0])

test('is exact for small piles', () => {
  fc.assert(
    fc.property(smallPools(6), (words) => searched(words) === fewestMisses(words)),
    { seed: 2, numRuns: 300 },
  )
})

test('never promises fewer misses than are needed', () => {
  fc.assert(
    fc.property(smallPools(80), (words) => searched(words) >= fewestMisses(words)),
    { seed: 3 },
  )
})
