import { describe, expect, it } from 'vitest'
import { READING_LIMITS } from '../limits'
import { workbookOf, xlsx } from '../testing/files'
import { read, refusalOf, wordsIn } from '../testing/read'

const FIRST_STRING = '<row><c t="s"><v>0</v></c></row>'

describe('a workbook', () => {
  it('is read like any table, with its own row numbers', async () => {
    const rows = [
      ['Week 3'],
      [],
      ['', 'Hint', 'WORD'],
      ['', 'A drink', 'café'],
      [],
      ['', 'Oops', '12'],
    ]
    expect(await read(xlsx({ Sheet1: rows }))).toMatchObject({
      title: 'Week 3',
      words: [{ word: 'café', clue: 'A drink' }],
      skipped: [{ line: 6, text: '12' }],
    })
  })

  it('opens at the first visible sheet with words, and offers the others', async () => {
    const file = xlsx({ Empty: [], Hidden: [['bat']], Birds: [['owl']], Pets: [['cat']] })
    const { words, title, choices } = await read(file)
    expect({ words, title }).toEqual({ words: [{ word: 'owl' }], title: 'Birds' })
    expect(choices[0]?.options.map(({ label }) => label)).toEqual(['Hidden', 'Birds', 'Pets'])
    expect(await wordsIn(file, { sheet: '2' })).toEqual(['cat'])
  })

  it('reads every kind of cell', async () => {
    const rows = [
      '<c t="s"><v>0</v></c>',
      '<x:c t="inlineStr"><x:is><x:t>ice_x000D_cream</x:t></x:is></x:c>',
      '<c t="str"><f>LOWER("CAT")</f><v>cat</v></c>',
      '<c t="b"><v>1</v></c>',
      '<c t="e"><v>#REF!</v></c>',
      '<c><v>12</v></c>',
    ]
    const richText = '<si><r><t>o</t></r><r><t>wl</t></r><rPh><t>aul</t></rPh></si>'
    const file = workbookOf({ Sheet1: rows.map((cell) => `<row>${cell}</row>`).join('') }, richText)
    expect(await wordsIn(file)).toEqual(['owl', 'ice cream', 'cat', 'true'])
    expect((await read(file)).skipped.map(({ line }) => line)).toEqual([6])
  })

  it('is refused if it is cut off or lacks its text', async () => {
    const file = xlsx({ Sheet1: [['owl']] })
    expect((await refusalOf(file.subarray(0, file.length / 2))).message).toMatch(/damaged/)
    expect((await refusalOf(workbookOf({ Sheet1: FIRST_STRING }))).message).toMatch(/damaged/)
  })

  it('is refused if it unpacks too far, whatever size it declares', async () => {
    const bomb = Buffer.from(workbookOf({ Sheet1: ' '.repeat(READING_LIMITS.unpackedBytes) }))
    expect((await refusalOf(bomb)).message).toMatch(/too large/)
    const declaredSizeAt = bomb.indexOf('xl/worksheets/sheet0.xml') - 8
    bomb.writeUInt32LE(100, declaredSizeAt)
    expect((await refusalOf(bomb)).code).toBe('too-big')
  })

  it('is refused if a few bytes stand for a vast sheet', async () => {
    const farCells = '<row><c r="XFD1"><v>1</v></c></row>'.repeat(1000)
    expect((await refusalOf(workbookOf({ Sheet1: farCells }))).code).toBe('too-big')
    const longString = `<si><t>${'a'.repeat(100_000)}</t></si>`
    expect(
      (await refusalOf(workbookOf({ Sheet1: FIRST_STRING.repeat(1000) }, longString))).code,
    ).toBe('too-big')
  })
})
