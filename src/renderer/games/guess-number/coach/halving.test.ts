import { expect, test } from 'vitest'
import { parOf, pathTo, rowsOf } from './halving'

test('the tree of 1 to 100 holds every number once, in the row of the guess that finds it', () => {
  const range = { min: 1, max: 100 }
  const rows = rowsOf(range)
  expect(rows.map((row) => row.length)).toEqual([1, 2, 4, 8, 16, 32, 37])
  expect(new Set(rows.flat().map(({ guess }) => guess)).size).toBe(100)
  for (const [depth, row] of rows.entries()) {
    for (const { guess } of row) expect(pathTo(guess, range)).toHaveLength(depth + 1)
  }
})

test.each([
  [1, 31, 5],
  [1, 32, 6],
  [-10, 10, 5],
  [0, 4_294_967_295, 33],
])('from %d to %d, par is %d', (min, max, par) => {
  expect(parOf({ min, max })).toBe(par)
  expect(pathTo(max, { min, max })).toHaveLength(par)
})
