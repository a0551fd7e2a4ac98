import { describe, expect, it } from 'vitest'
import { inCodePage } from '../testing/files'
import { chosen, read, utf8, wordsIn } from '../testing/read'

describe('encodings', () => {
  it.each(['café\nowl', 'кошка\nсобака\nсова'])('reads Unicode in every form: %j', async (text) => {
    for (const marked of [text, `\ufeff${text}`]) {
      const littleEndian = Buffer.from(marked, 'utf16le')
      for (const bytes of [utf8(marked), littleEndian, Buffer.from(littleEndian).swap16()]) {
        expect(await wordsIn(bytes)).toEqual(text.split('\n'))
        expect(chosen(await read(bytes), 'encoding')).toBeUndefined()
      }
    }
  })

  it('reads the part of Windows-1252 that Latin-1 lacks', async () => {
    const bytes = Buffer.from('c\x9cur\t\x93\x805\x94\nl\x92eau\t\x96', 'latin1')
    expect(await wordsIn(bytes, { encoding: 'windows-1252' })).toEqual(['cœur=“€5”', "l'eau=–"])
  })

  it.each([
    ['windows-1252', 'piñata año niño pequeño árbol'],
    ['windows-1252', 'Bär Straße Mädchen'],
    ['windows-1250', 'żółw gęś książka'],
    ['windows-1250', 'kočka řeka žába kůň příliš těžký'],
    ['windows-1251', 'кошка собака ёж'],
    ['windows-1253', 'γάτα σκύλος ήλιος'],
    ['windows-1254', 'ağaç kuş ışık güneş çiğ üzüm kaşık'],
    ['macintosh', 'café élève forêt'],
  ])('recognises %s in %s', async (encoding, words) => {
    const bytes = inCodePage(encoding, words.replaceAll(' ', '\n'))
    expect(chosen(await read(bytes), 'encoding')).toBe(encoding)
    expect(await wordsIn(bytes)).toEqual(words.split(' '))
  })

  it('reads in every code page that it offers', async () => {
    const bytes = inCodePage('windows-1254', 'kuş\nowl')
    const options = (await read(bytes)).choices.find(({ id }) => id === 'encoding')?.options ?? []
    for (const { value } of options)
      expect(await wordsIn(bytes, { encoding: value })).toContain('owl')
    expect(await wordsIn(bytes, { encoding: 'windows-1254' })).toEqual(['kuş', 'owl'])
  })

  it('loses only the damaged line of a file that is read as UTF-8', async () => {
    const bytes = Uint8Array.from([...utf8('café\nété\nb'), 0xff])
    const { words, skipped } = await read(bytes, { encoding: 'utf-8' })
    expect(words).toEqual([{ word: 'café' }, { word: 'été' }])
    expect(skipped).toMatchObject([{ line: 3, reason: expect.stringContaining('lost') }])
  })

  it('repairs accents that were garbled by an earlier save, unless told not to', async () => {
    expect(await wordsIn('cafÃ©\nseÃ±or')).toEqual(['café', 'señor'])
    expect(await wordsIn('owl,cafÃ©\ncat,', { encoding: 'utf-8' })).toEqual(['owl=cafÃ©', 'cat'])
  })
})
