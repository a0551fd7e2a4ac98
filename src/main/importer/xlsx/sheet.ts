import { checkEntryCount, READING_LIMITS } from '../limits'
import { damagedWorkbook, hugeWorkbook } from '../other-files'
import { isFilled, type Row } from '../table/rows'
import { walkXml, type XmlElement } from '../xml'

/** Text that stands in many cells is stored once, and the cells hold its position. */
export function parseSharedStrings(xml: string): string[] {
  const strings: string[] = []
  let text = ''
  walkXml(xml, (element) => {
    if (isShownText(element)) text += element.text
    if (element.name !== 'si') return
    strings.push(unescapeText(text))
    text = ''
  })
  return strings
}

/** The rows that hold anything. A formula gives the result that was saved with it. */
export function parseSheet(xml: string, strings: readonly string[], upTo?: number): Row[] {
  const rows: Row[] = []
  const checkSize = sizeChecker()
  let line = 0
  let column = -1
  let cells: string[] = []
  let value = ''
  walkXml(
    xml,
    (element) => {
      const { name, attributes } = element
      if (name === 'v' || isShownText(element)) value += element.text
      else if (name === 'c') {
        column = attributes.r ? columnOf(attributes.r) : column + 1
        const text = cellText(value, attributes.t, strings)
        value = ''
        if (text === '') return
        checkSize(Math.max(1, column + 1 - cells.length), text.length)
        while (cells.length < column) cells.push('')
        cells[column] = text
      } else if (name === 'row') {
        line = Number.parseInt(attributes.r ?? '') || line + 1
        const isHidden = attributes.hidden === '1' || attributes.hidden === 'true'
        if (cells.some(isFilled)) checkEntryCount(rows.push({ line, cells, isHidden }))
        cells = []
        column = -1
      }
    },
    upTo,
  )
  return rows
}

/** A small file can name a far column in every row, or one long shared string in every cell. */
function sizeChecker(): (cells: number, characters: number) => void {
  const left: Record<'cells' | 'characters', number> = {
    cells: READING_LIMITS.sheetCells,
    characters: READING_LIMITS.unpackedBytes,
  }
  return (cells, characters) => {
    left.cells -= cells
    left.characters -= characters
    if (left.cells < 0 || left.characters < 0) throw hugeWorkbook()
  }
}

/** `rPh` holds a guide to pronunciation, which is not part of the cell's text. */
function isShownText({ name, parent }: XmlElement): boolean {
  return name === 't' && parent?.name !== 'rPh'
}

function cellText(value: string, type: string | undefined, strings: readonly string[]): string {
  // An error such as #N/A is no text of the user's.
  if (value === '' || type === 'e') return ''
  // A spreadsheet turns the words "true" and "false" into truth values as they are typed.
  if (type === 'b') return value === '1' ? 'true' : 'false'
  const text = type === 's' ? strings[Number(value)] : unescapeText(value)
  if (text === undefined) throw damagedWorkbook()
  return text
}

/** 0 for A7, 26 for AA7. */
function columnOf(reference: string): number {
  const [letters] = /^[A-Z]{1,3}/.exec(reference) ?? []
  if (!letters) throw damagedWorkbook()
  return [...letters].reduce((sum, letter) => sum * 26 + Number.parseInt(letter, 36) - 9, 0) - 1
}

/** Excel writes a carriage return as _x000D_. */
function unescapeText(text: string): string {
  return text.replace(/_x([0-9A-F]{4})_/g, (_, hex: string) =>
    String.fromCharCode(Number.parseInt(hex, 16)),
  )
}
