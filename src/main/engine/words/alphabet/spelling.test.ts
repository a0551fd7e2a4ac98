import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { ALPHABETS } from './alphabets'
import { checkWord } from './check-word'
import { upperCase } from './letters'
import { keyboardFor, spell } from './spelling'

const keysOf = (word: string, language: string) =>
  spell(word, language)
    .map(({ key }) => key ?? '_')
    .join('')
const leaderboardOf = (word: string, language: string) =>
  spell(word, language).map(({ glyph }) => glyph)

describe('spell', () => {
  it.each([
    ['en', 'R2-D2 x', 'r__d__x'],
    ['en', 'Piñata Łø', 'pinata_lo'],
    ['en', 'Йёς', 'йеσ'],
    ['fr', 'ÉEée\u0301œ', 'eeeeœ'],
    ['es', 'Ñandú', 'ñandu'],
    ['sv', 'ÅÄÖé', 'åäöe'],
    ['de', 'Größeẞ', 'großeß'],
    ['ru', 'Йёж', 'йеж'],
    ['tr', 'IıİiŞ', 'ııiiş'],
    ['el', 'Σκύλος', 'σκυλοσ'],
    ['hu', 'őűó', 'öüo'],
    ['vi', 'ậớá', 'âơa'],
    ['pa', 'ਰਿੱਛ', 'ਰਛ'],
    ['he', 'שלום', 'שלומ'],
  ])('in %s reveals %s by %s', (language, word, keys) => {
    expect(keysOf(word, language)).toBe(keys)
  })

  it('shows capitals where each letter stays one tile', () => {
    expect(leaderboardOf('maß', 'de')).toEqual(['M', 'A', 'ß'])
    expect(leaderboardOf('ıi', 'tr')).toEqual(['I', 'İ'])
    expect(spell('É', 'fr')).toEqual([{ glyph: 'É', key: 'e', letter: 'é' }])
  })
})

describe('keyboardFor', () => {
  it.each(ALPHABETS)(
    'gives $name one keyboard, whose labels type their keys',
    ({ code, keys, variants = '' }) => {
      const keyboard = keyboardFor(code, [keys, variants])
      expect(keyboard.join('')).toBe(keys)
      expect(keyboard.map((key) => keysOf(upperCase(key, code), code))).toEqual(keyboard)
    },
  )

  it.each([
    ['кот', 'дым'],
    ['γάτα', 'ψωμί'],
    ['straße', 'cœur'],
    ['แมว', 'นก'],
    ['ねこ', 'いぬ'],
    ['고양이', '새'],
  ])('does not tell %s from %s', (one, other) => {
    expect(keyboardFor('en', [one])).toEqual(keyboardFor('en', [other]))
  })

  it('can win any word that is accepted, in any language', () => {
    const character = fc
      .integer({ min: 0x20, max: 0x2200 })
      .map((point) => String.fromCodePoint(point))
    const texts = fc.oneof(
      fc.string({ unit: character, maxLength: 4 }),
      fc.string({ unit: 'grapheme' }),
    )
    const property = fc.property(texts, fc.constantFrom(...ALPHABETS), (text, { code }) => {
      const checked = checkWord(text)
      if (!checked.ok) return
      expect(checkWord(checked.value)).toEqual(checked)
      const pressed = keyboardFor(code, [checked.value]).map((key) => keysOf(key, code))
      const needed = spell(checked.value, code).flatMap(({ key }) => key ?? [])
      expect(needed).not.toEqual([])
      expect(pressed).toEqual(expect.arrayContaining(needed))
    })
    fc.assert(property, { seed: 5, numRuns: 5000 })
  })
})

describe('checkWord', () => {
  it.each([
    ['  ice \u00a0 cream ', 'ice cream'],
    ['cafe\u0301', 'café'],
    ['don’t', "don't"],
    ['\ufeffo\u00adw\u200dl\u202e', 'owl'],
    ['ﬁsh', 'fish'],
    ['می\u200cروم', 'می\u200cروم'],
    ['é'.repeat(60), 'é'.repeat(60)],
  ])('tidies %j', (text, value) => {
    expect(checkWord(text)).toEqual({ ok: true, value })
  })

  it.each([
    [' ', 'empty-word'],
    ['12?', 'no-letter'],
    ['a'.repeat(61), 'long-word'],
    ['owl\0', 'odd-character'],
    ['owl 🦉', 'odd-character'],
    ['owl\ud800', 'odd-character'],
    ['caf\ufffd', 'damaged-word'],
  ])('refuses %j', (text, code) => {
    expect(checkWord(text)).toMatchObject({ ok: false, error: { code } })
  })
})
