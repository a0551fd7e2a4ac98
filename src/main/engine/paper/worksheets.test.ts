import fc from 'fast-check'
import { expect, test } from 'vitest'
import { barredIn } from '../../languages/barred'
import { seededRandom } from '../core/random'
import { puzzlesFor } from './worksheets'

const puzzles = (words, language = 'en', seed = 1) =>
  puzzlesFor(
    words.map((word) => ({ word })),
    language,
    barredIn(language),
    seededRandom(seed),
  )

function readOff({ rows }, { from, to }) {
  const length = Math.max(to[0] - from[0], to[1] - from[1]) + 1
  const along = (axis, at) => from[axis] + Math.sign(to[axis] - from[axis]) * at
  return Array.from({ length }, (_, at) => rows[along(0, at)][along(1, at)].letter).join('')
}

const wordIn = (letters) =>
  fc.string({ unit: fc.constantFrom(...letters), minLength: 2, maxLength: 20 })

test.each([
  ['en', 'abcdefghijklmnopqrstuvwxyz'],
  ['ru', 'абвгдеёжзий'],
  ['he', 'אבגדהוםמ'],
])(
  'every %s word is in one grid, where the key says, among letters of its script',
  (language, letters) => {
    const list = fc.uniqueArray(wordIn(letters), { minLength: 1, maxLength: 60, size: 'max' })
    const property = fc.property(list, fc.nat(), (words, seed) => {
      const { searches } = puzzles(words, language, seed)
      const found = searches.flatMap((grid) => grid.words.map((place) => readOff(grid, place)))
      expect(found).toEqual(words.map((word) => word.toUpperCase()))
      const cells = searches.flatMap(({ rows }) => rows.flat())
      expect(cells.filter(({ letter }) => !letters.toUpperCase().includes(letter))).toEqual([])
      expect(Math.max(...searches.map(({ rows }) => rows.length))).toBeLessThanOrEqual(26)
    })
    fc.assert(property, { seed: 3, numRuns: 15 })
  },
)

test('a phrase is hidden without its spaces, and what cannot be hidden is named', () => {
  const long = 'pneumonoultramicroscopic'
  const { searches, unsearchable } = puzzles(['ice cream', 'a', long, 'élève'], 'fr')
  expect(searches[0].words.map((place) => readOff(searches[0], place))).toEqual([
    'ICECREAM',
    'ÉLÈVE',
  ])
  expect(unsearchable).toEqual(['a', long])
  expect(puzzles(['a']).searches).toEqual([])
})

test('only letters go missing, never the first, and at least one of each word', () => {
  const { words } = puzzles(['at', 'cat', 'don’t', 'ice cream', 'necessary'])
  const gaps = words.map(({ letters }) => letters.filter(({ missing }) => missing))
  expect(gaps.map(({ length }) => length)).toEqual([1, 1, 2, 3, 4])
  expect(
    gaps
      .flat()
      .map(({ letter }) => letter)
      .join(''),
  ).toMatch(/^[a-z]+$/)
  expect(words.filter(({ letters }) => letters[0].missing)).toEqual([])
})
