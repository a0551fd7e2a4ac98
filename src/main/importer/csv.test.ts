import { describe, expect, it } from 'vitest'
import { toCsv, withoutGuard } from './csv'

describe('toCsv', () => {
  it('writes a byte order mark, CRLF, quotes and plain numbers', () => {
    expect(
      toCsv(
        [
          ['a,b', 'say "hi"', 'x;y'],
          [-3, '', 'Mark'],
        ],
        'en-GB',
      ),
    ).toBe('\ufeff"a,b","say ""hi""","x;y"\r\n-3,,Mark\r\n')
  })

  it.each([
    ['en-US', 'a,1.5'],
    ['es-MX', 'a,1.5'],
    ['en-CA', 'a,1.5'],
    ['de-US', 'a,1.5'],
    ['de-DE', 'a;1,5'],
    ['fr-CA', 'a;1,5'],
    ['pt-BR', 'a;1,5'],
    ['en-PL', 'a;1,5'],
    ['ru', 'a;1,5'],
    ['de-CH', 'a;1.5'],
  ])('has the separator and the decimal mark of %s', (region, line) => {
    expect(toCsv([['a', 1.5]], region)).toBe(`\ufeff${line}\r\n`)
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
    expect(toCsv([[text]], 'en-GB')).toBe(`\ufeff'${text}\r\n`)
    expect(withoutGuard(`'${text}`)).toBe(text)
  })
})
