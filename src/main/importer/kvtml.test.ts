import { describe, expect, it } from 'vitest'
import { inCodePage, kvtml } from './testing/files'
import { read, refusalOf, wordsIn } from './testing/read'

describe('KVTML', () => {
  it.each([
    ['pt_BR', 'gato', 'pt'],
    ['sr@ijekavianlatin', 'pas', 'sr-Latn'],
    ['sr@ijekavian', 'пас', 'sr'],
    ['en', 'їжак', 'uk'],
    ['ru', 'owl', 'en'],
    ['xx', 'owl', 'en'],
  ])('takes the locale %s with the word %s as %s', async (locale, word, language) => {
    expect((await read(kvtml([[word]], [locale]))).language).toBe(language)
  })

  it('plays either side, with the other as the clue', async () => {
    const file = kvtml([['chat', 'Katze']], ['fr', 'de'])
    expect(await read(file)).toMatchObject({
      words: [{ word: 'chat', clue: 'Katze' }],
      language: 'fr',
    })
    expect(await read(file, { side: '1' })).toMatchObject({
      words: [{ word: 'Katze', clue: 'chat' }],
      language: 'de',
    })
  })

  it('reads the title, language and clues of version 1', async () => {
    const file =
      '\n<?xml version="1.0"?><kvtml title="Tiere"><e><o l="de">Eule</o><t>owl</t></e></kvtml>'
    expect(await read(file)).toMatchObject({
      title: 'Tiere',
      language: 'de',
      words: [{ word: 'Eule', clue: 'owl' }],
    })
  })

  it('reads escapes and CDATA, and leaves out the grammar', async () => {
    const file = kvtml([
      ['caf&#233; &amp; <![CDATA[<b>]]>'],
      ['go</text><example><text>went</text></example><text>go'],
    ])
    expect(await wordsIn(file)).toEqual(['café & <b>', 'go'])
  })

  it('reads a legacy code page, rightly declared or not', async () => {
    const file = (encoding: string, word: string) =>
      `<?xml version="1.0" encoding="${encoding}"?>${kvtml([[word]])}`
    expect(await wordsIn(inCodePage('windows-1252', file('UTF-8', 'björn')))).toEqual(['björn'])
    expect(await wordsIn(inCodePage('iso-8859-2', file('ISO-8859-2', 'čaj')))).toEqual(['čaj'])
  })

  it('names the line of a skipped entry and of damage', async () => {
    expect((await read(kvtml([['owl'], ['123']]))).skipped).toMatchObject([{ line: 3 }])
    expect((await refusalOf(kvtml([['owl'], ['<b>cat']]))).message).toMatch(/damaged near line 3/)
  })

  it.each(['"owl"', '"&b;&b;"', 'SYSTEM "words.txt"'])(
    'does not expand an entity %s',
    async (value) => {
      const file = `<!DOCTYPE kvtml [<!ENTITY b "&a;&a;"><!ENTITY a ${value}>]>${kvtml([['&a;']])}`
      expect((await refusalOf(file)).message).toMatch(/entity/)
    },
  )

  it('refuses deep nesting', async () => {
    expect((await refusalOf(`<kvtml>${'<e>'.repeat(100_000)}`)).code).toBe('too-deep')
  })
})
