import { readdirSync, readFileSync } from 'node:fs'
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { LIST_LIMITS } from '#contract/word-lists'
import { previewWordList } from './preview'
import { manyWords, xlsx, zip } from './testing/files'
import { read, refusalOf, utf8 } from './testing/read'
import { tidyWords } from './tidy'
import expected from './fixtures/expected.json'

const FIXTURES = new URL('fixtures/', import.meta.url)
const fixture = (name: string) => readFileSync(new URL(name, FIXTURES))
const latin1 = (text: string) => Buffer.from(text, 'latin1')

describe('sample files', () => {
  it('all have a right result', () => {
    expect(readdirSync(FIXTURES).sort()).toEqual([...Object.keys(expected), 'expected.json'].sort())
  })

  it.each(Object.entries(expected))('reads %s', async (name, right) => {
    const { words, skipped, language } = await read(fixture(name))
    expect(words).toEqual(right.words)
    expect(skipped.map(({ line }) => line)).toEqual(
      'skippedLines' in right ? right.skippedLines : [],
    )
    expect(language).toBe('en')
  })
})

describe('a preview', () => {
  it('gives the reason and the text of each skipped line', async () => {
    const text = `owl,Wise\n12,Twelve\nOWL,\n,Lonely\n${'a'.repeat(61)},\ncat,${'b'.repeat(501)}\n#N/A,`
    expect((await read(text)).skipped).toMatchObject([
      { line: 2, text: '12', clue: 'Twelve', reason: 'A word needs at least one letter.' },
      { line: 3, text: 'OWL', reason: '“OWL” is already in the list.' },
      { line: 4, text: '', clue: 'Lonely', reason: 'There is no word here.' },
      { line: 5, reason: 'A word can have up to 60 characters.' },
      { line: 6, text: 'cat', reason: 'A clue can have up to 500 characters.' },
      { line: 7, reason: 'This is a spreadsheet error, not a word.' },
    ])
  })

  it('takes its title from the file, or else from its name', async () => {
    expect((await read(fixture('excel-utf8-title.csv'))).title).toBe('Week 3 spelling')
    expect((await read(fixture('version-2.kvtml'))).title).toBe('Mixed')
    expect((await read(fixture('anki.txt'))).title).toBe('Spelling')
    expect((await read('owl')).title).toBe('Pasted words')
  })

  it('takes the language from the user, the header or the letters', async () => {
    expect((await read('niño\naño')).language).toBe('es')
    expect((await read('French,English\nchat,cat')).language).toBe('fr')
    expect((await read('niño', { language: 'gl' })).language).toBe('gl')
    expect((await read('niño', { language: 'nonsense' })).language).toBe('es')
  })

  it('stays open when a choice leaves no words', async () => {
    const { words, choices } = await read('1,owl\n2,cat', { words: '0' })
    expect(words).toEqual([])
    expect(choices).toContainEqual(expect.objectContaining({ id: 'words', chosen: '0' }))
  })

  it.each(['', ' \n\n', '123\n456', 'Word,Clue\n'])('is refused for %j', async (text) => {
    expect((await refusalOf(text)).code).toBe('no-words')
  })
})

describe('other kinds of file', () => {
  it.each([
    ['PDF', latin1('%PDF-1.7\n'), /PDF.*paste/],
    ['PNG', latin1('\x89PNG\r\n'), /picture.*paste/],
    ['JPEG', latin1('\xff\xd8\xff\xe0'), /picture/],
    ['HEIC', latin1('\0\0\0\x18ftypheic'), /picture/],
    ['.xls', latin1('\xd0\xcf\x11\xe0\xa1\xb1'), /Save it as \.xlsx/],
    ['RTF', latin1('{\\rtf1 owl}'), /paste/],
    ['HTML', latin1('<!DOCTYPE html><p>owl'), /web page/],
    ['XML', latin1('<?xml version="1.0"?><notes/>'), /not a KVTML/],
    ['.docx', zip({ '[Content_Types].xml': '', 'word/document.xml': '' }), /Word document.*paste/],
    ['.ods', zip({ mimetype: '', 'content.xml': '' }), /Save it as \.xlsx/],
    ['.apkg', zip({ 'collection.anki2': '' }), /Notes in Plain Text/],
    ['.zip', zip({ 'words.txt': 'owl' }), /Unpack/],
    ['a program', latin1('\x7fELF\x02\x01\x01\0\0\0\0\0\0\0\x03\0>'), /not text/],
  ])('says what to do with %s', async (_, bytes, advice) => {
    expect((await refusalOf(bytes)).message).toMatch(advice)
  })
})

describe('limits', () => {
  it.each(['\n', ', '])('takes 50,000 words joined by %j, and not one more', async (separator) => {
    const words = manyWords(LIST_LIMITS.words + 1)
    expect((await read(words.slice(1).join(separator))).words).toHaveLength(LIST_LIMITS.words)
    expect((await refusalOf(words.join(separator))).message).toMatch(/50,000 words/)
  })

  it('takes 5 MB, and not a byte more', async () => {
    expect((await read('owl\n'.padEnd(LIST_LIMITS.fileBytes))).words).toHaveLength(1)
    expect((await refusalOf('owl\n'.padEnd(LIST_LIMITS.fileBytes + 1))).message).toMatch(/5 MB/)
  })

  it('refuses a flood of lines that would all be skipped', async () => {
    expect((await refusalOf('a\n'.repeat(200_000))).code).toBe('too-many-words')
  })
})

describe('damaged bytes', () => {
  const samples = [
    ...Object.keys(expected).map(fixture),
    xlsx({
      Sheet1: [
        ['Word', 'Clue'],
        ['owl', 'A bird'],
      ],
    }),
  ]
  const edit = fc.record({ at: fc.nat(), cut: fc.nat(8), added: fc.uint8Array({ maxLength: 4 }) })
  const damaged = fc
    .tuple(fc.constantFrom(...samples), fc.array(edit, { minLength: 1, maxLength: 5 }))
    .map(([sample, edits]) => {
      const bytes = [...sample]
      for (const { at, cut, added } of edits) bytes.splice(at % (bytes.length + 1), cut, ...added)
      return Uint8Array.from(bytes)
    })
  const cutOff = fc
    .tuple(fc.constantFrom(...samples), fc.nat())
    .map(([bytes, at]) => bytes.subarray(0, at % bytes.length))
  const pieces = fc.constantFrom(...'owl|Word|Clue|1.|é| |\n|\n|,|;|\t|"|:| - |#|(|)|•'.split('|'))
  const jumble = fc.array(pieces, { size: 'medium' }).map((parts) => utf8(parts.join('')))

  it.each([
    ['edited files', damaged],
    ['cut-off files', cutOff],
    ['jumbled text', jumble],
    ['noise', fc.uint8Array({ size: 'medium' })],
  ])('get words that can be saved, or a message: %s', async (_, files) => {
    const property = fc.asyncProperty(files, async (bytes) => {
      const result = await previewWordList({ name: 'list', bytes, withGrid: true }, 'en-US', 'en')
      // This code is given only to an exception that nothing foresaw.
      if (!result.ok) return void expect(result.error.code).not.toBe('unreadable')
      const { words, language, choices } = result.value
      expect(tidyWords(words, language)).toEqual({ ok: true, value: words })
      for (const { chosen, options } of choices)
        expect(options.map(({ value }) => value)).toContain(chosen)
    })
    await fc.assert(property, { seed: 5, numRuns: 1000 })
  })
})
