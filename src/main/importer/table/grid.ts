import type { FileGrid, GridRow } from '#contract/word-lists'
import { withWholeClue, type Reading } from './read-table'
import { MOST_COLUMNS, mostCells, type Row } from './rows'

const CELL_LENGTH = 1000

/** Every cell of the first rows, with what became of each row. */
export function gridOf(reading: Reading, reasons: Map<Row, Wording>, length?: number): FileGrid {
  const { table, layout, columns, leftOut, title } = reading
  const read = new Set(reading.entries.map(({ row }) => row))
  const useOf = (row: Row): GridRow['use'] => {
    if (leftOut.has(row)) return 'left-out'
    if (row === layout.header) return 'header'
    if (reasons.has(row)) return 'skipped'
    if (read.has(row)) return 'read'
    return row === layout.above[0] && title ? 'title' : 'other-part'
  }
  const rows = table.rows.slice(0, length).map((row): GridRow => {
    const cells = read.has(row) ? withWholeClue(row, reading) : row.cells
    const reason = reasons.get(row)
    return { line: row.line, cells: fitted(cells), use: useOf(row), ...(reason && { reason }) }
  })
  const width = mostCells(rows)
  return {
    rows,
    length: table.rows.length,
    width,
    ...(columns === 'all' ? { words: 'all' } : { words: columns.word, clues: columns.clue }),
  }
}

/** The last column holds all that is past it. */
function fitted(cells: string[]): string[] {
  const filled = cells.slice(0, cells.findLastIndex((cell) => cell.trim()) + 1)
  const rest = filled.splice(MOST_COLUMNS - 1)
  if (rest.length > 0) filled.push(rest.filter(Boolean).join(', '))
  return filled.map((cell) => cell.trim().slice(0, CELL_LENGTH))
}
