import { escapeUTF8 } from 'entities/escape'
import { strToU8, zipSync } from 'fflate'
import iconv from 'iconv-lite'

export function zip(parts: Record<string, string>): Uint8Array {
  const files = Object.entries(parts).map(([name, text]) => [name, strToU8(text)] as const)
  return zipSync(Object.fromEntries(files), { mtime: '2020-01-01' })
}

/** A workbook from the XML of each sheet's rows, by the sheet's name. */
export function workbookOf(sheets: Record<string, string>, sharedStrings = ''): Uint8Array {
  const each = (write: (name: string, id: number) => string): string =>
    Object.keys(sheets).map(write).join('')
  const state = (name: string): string => (name === 'Hidden' ? 'hidden' : 'visible')
  const sheetParts = Object.values(sheets).map((rows, id) => [
    `xl/worksheets/sheet${id}.xml`,
    `<worksheet><sheetData>${rows}</sheetData></worksheet>`,
  ])
  return zip({
    'xl/workbook.xml': `<workbook><sheets>${each((name, id) => `<sheet name="${name}" state="${state(name)}" r:id="r${id}"/>`)}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${each((_, id) => `<Relationship Id="r${id}" Target="worksheets/sheet${id}.xml"/>`)}</Relationships>`,
    ...Object.fromEntries(sheetParts),
    'xl/sharedStrings.xml': `<sst>${sharedStrings}</sst>`,
  })
}

/** A workbook with its text in shared strings, as Excel writes it. */
export function xlsx(sheets: Record<string, string[][]>): Uint8Array {
  const strings: string[] = []
  const cellXml = (text: string, column: number, line: number): string => {
    const position = strings.push(`<si><t>${escapeUTF8(text)}</t></si>`) - 1
    return `<c r="${String.fromCharCode(65 + column)}${line}" t="s"><v>${position}</v></c>`
  }
  const rowXml = (cells: string[], index: number): string =>
    `<row r="${index + 1}">${cells.map((text, column) => (text ? cellXml(text, column, index + 1) : '')).join('')}</row>`
  const parts = Object.entries(sheets).map(([name, rows]) => [name, rows.map(rowXml).join('')])
  return workbookOf(Object.fromEntries(parts), strings.join(''))
}

/** KVTML 2 with one entry on each line, from line 2. Each entry lists its sides. */
export function kvtml(entries: string[][], locales: string[] = []): string {
  const identifiers = locales.map(
    (locale, id) => `<identifier id="${id}"><locale>${locale}</locale></identifier>`,
  )
  const side = (text: string, id: number): string =>
    `<translation id="${id}"><text>${text}</text></translation>`
  return [
    `<kvtml version="2.0"><identifiers>${identifiers.join('')}</identifiers><entries>`,
    ...entries.map((sides, id) => `<entry id="${id}">${sides.map(side).join('')}</entry>`),
    '</entries></kvtml>',
  ].join('\n')
}

/** Different words of seven letters. */
export function manyWords(count: number): string[] {
  const asLetter = (digit: string): string => String.fromCharCode(97 + Number(digit))
  return Array.from(
    { length: count },
    (_, index) => `w${String(index).padStart(6, '0').replace(/\d/g, asLetter)}`,
  )
}

export function inCodePage(encoding: string, text: string): Uint8Array {
  return iconv.encode(text, encoding)
}
