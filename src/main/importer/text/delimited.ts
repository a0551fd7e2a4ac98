import Papa from 'papaparse'
import { checkEntryCount } from '../limits'
import { isFilled, type Row } from '../table/rows'

/** A delimiter that text does not hold, for reading whole lines that may be in quotes. */
export const NO_DELIMITER = '\uffff'

/** Excel's way to name the delimiter on the first line. */
const DECLARATION = /^"?sep=(.)"?[,;\t]*(?=\n)/i

export function withoutDeclaration(source: string): { text: string; declared?: string } {
  return { text: source.replace(DECLARATION, ''), declared: DECLARATION.exec(source)?.[1] }
}

/** The rows that hold anything, each with the line on which it starts. */
export function parseDelimited(text: string, delimiter: string): Row[] {
  return parseQuoted(text, delimiter) ?? parseLineByLine(text, delimiter)
}

/** Undefined if the quotes do not follow the rules of CSV. */
function parseQuoted(text: string, delimiter: string): Row[] | undefined {
  const rows: Row[] = []
  let line = 1
  let isWellFormed = true
  Papa.parse<string[]>(withoutSpaceBeforeQuotes(text, delimiter), {
    delimiter,
    newline: '\n',
    step: ({ data: cells, errors }, parser) => {
      if (errors.length > 0) {
        isWellFormed = false
        return parser.abort()
      }
      if (cells.some(isFilled)) checkEntryCount(rows.push({ line, cells }))
      line += 1 + cells.reduce((sum, cell) => sum + countLineEnds(cell), 0)
    },
  })
  return isWellFormed ? rows : undefined
}

/** Quizlet and people use quotes as mere punctuation. One such quote must not swallow other lines. */
function parseLineByLine(text: string, delimiter: string): Row[] {
  const rows: Row[] = []
  for (const [index, line] of text.split('\n').entries()) {
    const quoted = line.includes('"') ? parseQuoted(line, delimiter)?.[0] : undefined
    const cells = quoted?.cells ?? line.split(delimiter)
    if (cells.some(isFilled)) checkEntryCount(rows.push({ line: index + 1, cells }))
  }
  return rows
}

/** In `owl, "Wise, they say"` the quote is meant to open the cell. */
function withoutSpaceBeforeQuotes(text: string, delimiter: string): string {
  if (!text.includes(' "')) return text
  const quotedOrPadding = new RegExp(`("[^"]*")|(?<=^|[${delimiter}]) {1,20}(?=")`, 'gm')
  return text.replace(quotedOrPadding, '$1')
}

export function countLineEnds(cell: string): number {
  return cell.includes('\n') ? cell.split('\n').length - 1 : 0
}
