import { expect, test } from 'vitest'
import { placedLetters, slotsOf } from './answer'

const patternOf = (text) => [...text].map((letter) => (letter === '_' ? null : letter))

test.each([
  ['li_r_r_', 'b', 'libr_r_'],
  ['li_r_r_', 'bay', 'library'],
  ['li_r_r_', 'library', 'library'],
  ['li_r_r_', 'lay', 'lilrary'],
  ['el_phant', 'e', 'elephant'],
  ['F_b', 'feb', 'feb'],
  ['___ _____', 'ice cream', 'ice cream'],
  ['___ _____', 'icecr', 'ice cr___'],
  ['c_t', 'cart', 'cart'],
])('%s with %s typed shows %s', (pattern, typed, shown) => {
  const slots = slotsOf(typed, patternOf(pattern))
  expect(slots.map(({ letter }) => letter || '_').join('')).toBe(shown)
})

test('of two scrambled letters that are alike, the one that was clicked is used up', () => {
  expect(placedLetters([...'ebe'], 'BE', [1, 2])).toEqual([false, true, true])
  expect(placedLetters([...'ebe'], 'bex', [])).toEqual([true, true, false])
})
