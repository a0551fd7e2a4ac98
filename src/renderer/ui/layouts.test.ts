import { expect, test } from 'vitest'
import { arrange } from './layouts'

const LATIN = 'abcdefghijklmnopqrstuvwxyz'
const RUSSIAN = 'абвгдеёжзийклмнопрстуфхцчшщъыьэюя'

test.each([
  ['qwertz', LATIN, 'qwertzuiop asdfghjkl yxcvbnm'],
  ['qwertz', `${LATIN}äöüß`, 'qwertzuiopü asdfghjklöä yxcvbnmß'],
  ['qwerty', `${LATIN}ñ`, 'qwertyuiop asdfghjkl zxcvbnmñ'],
  ['qwerty', RUSSIAN, 'йцукенгшщзхъ фывапролджэ ячсмитьбюё'],
  ['azerty', RUSSIAN, 'йцукенгшщзхъ фывапролджэ ячсмитьбюё'],
  ['abc', RUSSIAN, 'абвгдеёжзий клмнопрстуф хцчшщъыьэюя'],
  ['qwerty', 'αβγδ', 'αβγδ'],
])('%s arranges %s', (layout, keys, rows) => {
  expect(
    arrange([...keys], layout)
      .map((row) => row.join(''))
      .join(' '),
  ).toBe(rows)
})
