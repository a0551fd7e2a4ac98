import { describe, expect, it } from 'vitest'
import { toCsv, withoutGuard } from './csv'

describe('toCsv', () => {
  it('writes a byte order mark, CRLF, quotes and plain numbers', () => {
    expect(
      toCsv([
        ['a,b', 'say "hi"', 'x;y'],
        [-3, '', 'Mark'],
      ]),
    ).toBe('\ufeff"a,b","say ""hi""","x;y"\r\n-3,,Mark\r\n')
  })

  it.each([
    '=A1',
    '+A',
    '-A',
    '@A',
    ' =A1',
    '007',
    '1E3',
    '1/2',
    '£5',
    '.5',
    'TRUE',
    'MAR1',
    "'tis",
  ])('keeps %j as text, reversibly', (text) => {
    expect(toCsv([[text]])).toBe(`\ufeff'${text}\r\n`)
    expect(withoutGuard(`'${text}`)).toBe(text)
  })
})
