import { expect, test } from 'vitest'
import { refusalOf, valueOf } from '../../testing/results'
import { barredIn } from '../../languages/barred'
import { initialsOf, readInitials } from './names'

test.each([
  [' abc ', 'ABC'],
  ['r2', 'R2'],
  ['юля', 'ЮЛЯ'],
  ['李', '李'],
  ['e\u0301e\u0301e\u0301', 'ÉÉÉ'],
  ['ßßß', 'ẞẞẞ'],
])('reads %j as %s', (typed, initials) => {
  expect(valueOf(readInitials(typed))).toBe(initials)
})

test.each(['', 'abcd', 'a b', '=1', '<b>', '😀', `a${'\u0301'.repeat(30)}`])(
  'refuses %j',
  (typed) => {
    expect(refusalOf(readInitials(typed)).code).toBe('bad-initials')
  },
)

test.each([
  ['Ada Lovelace', 'AL'],
  ['Adaline', 'ADA'],
  ['J.R.', 'JR'],
  ['🙂', '???'],
])('%s has the initials %s', (name, initials) => {
  expect(initialsOf(name, barredIn())).toBe(initials)
})
