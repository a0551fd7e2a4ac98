import { expect, test } from 'vitest'
import { placedLetters, slotsOf } from './answer'

const patternOf = (text) => [...text].map((letter) => (letter === '_' ? null : letter))

test.each([
  ['p_o_e', '', 'p_o_e'],
  ['p_o_e', 'ph', 'pho_e'],
  ['p_o_e', 'fone', 'fonee'],
  ['___ _____', 'ice c', 'ice c____'],
  ['c_t', 'cart', 'cart'],
])('%s with %s typed shows %s', (pattern, typed, shown) => {
  const slots = slotsOf(typed, patternOf(pattern))
  expect(slots.map(({ letter }) => letter || '_').join('')).toBe(shown)
  expect(slots.filter(({ kind }) => kind === 'typed')).toHaveLength(typed.length)
})

test('of two scrambled letters that are alike, the one that was clicked is used up', () => {
  expect(placedLetters([...'ebe'], 'BE', [1, 2])).toEqual([false, true, true])
  expect(placedLetters([...'ebe'], 'bex', [])).toEqual([true, true, false])
})
