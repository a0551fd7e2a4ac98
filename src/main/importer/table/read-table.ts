import { withoutGuard } from '../csv'
import { exportedLanguage } from '../export'
import { checkEntryCount } from '../limits'
import type { Entry, Reading, Settle } from '../reading'
import { chooseColumns, type Columns } from './columns'
import { languageIn } from './headings'
import { findMarkers, NO_MARKERS, type Markers } from './markers'
import { filledCells, isSentence, textOf, type Row, type Table } from './rows'
import { findStart, isHeading, type Layout } from './start'

const HEADING = 'This looks like a heading.'

/** Finds the title, the header, the words and the clues in rows of cells. */
export function readTable(table: Table, settle: Settle): Reading {
  const exported = exportedLanguage(table.rows[0]?.cells ?? [])
  // Cards and exported lists are read to the letter: "1. FC Köln" has no number to take off.
  const isLiteral = table.hasOnlyCards || exported !== undefined
  const rows = exported ? table.rows.map(withoutGuards) : table.rows
  const markers = isLiteral ? NO_MARKERS : findMarkers(rows, settle)
  const layout = table.hasOnlyCards
    ? { above: [], header: undefined, body: rows }
    : findStart(rows, markers, settle)
  const columns = chooseColumns(table, layout, settle)

  const entriesOf = (row: Row): Entry[] => {
    const reason = isLiteral ? undefined : whyNoWord(row, layout, markers)
    if (reason) return [skip(row, reason)]
    if (columns === 'all') return everyCell(row)
    const text = row.cells[columns.word] ?? ''
    const clue = clueOf(row, columns, layout, table.delimiter)
    return text.trim() || clue.trim()
      ? [{ line: row.line, text, clue }]
      : [skip(row, 'There is no word in the chosen column.')]
  }
  const [title, ...notes] = layout.above
  const entries = notes
    .map((row) => skip(row, 'This comes before the list.'))
    .concat(layout.body.flatMap(entriesOf))
    .map((entry) =>
      entry.reason ? entry : { ...entry, text: markers.strip(entry.text) || entry.text },
    )
  const heading = columns === 'all' ? undefined : layout.header?.cells[columns.word]
  return { entries, title: title && textOf(title), language: languageIn(heading ?? '') }
}

function withoutGuards({ line, cells }: Row): Row {
  return { line, cells: cells.map(withoutGuard) }
}

function skip(row: Row, reason: string): Entry {
  return { line: row.line, text: textOf(row), reason }
}

function whyNoWord(row: Row, layout: Layout, markers: Markers): string | undefined {
  if (isHeading(row)) return HEADING
  if (repeatsHeader(row, layout)) return 'This repeats the header.'
  const isAside = markers.areUsual && row.cells.length === 1 && !markers.isMarked(row)
  return isAside && isSentence(textOf(row)) ? 'This looks like a note beside the list.' : undefined
}

/** Printed and joined-up tables have their header more than once. */
function repeatsHeader({ cells }: Row, { header }: Layout): boolean {
  return (
    cells.length > 1 &&
    cells.length === header?.cells.length &&
    cells.every((cell, index) => cell === header.cells[index])
  )
}

/** A clue typed without quotes falls apart at its own commas, and is put together again here. */
function clueOf(
  { cells }: Row,
  { word, clue }: Columns,
  { header }: Layout,
  delimiter?: string,
): string {
  if (clue === undefined) return ''
  if (clue < word || !(delimiter === ',' || delimiter === ';')) return cells[clue] ?? ''
  const continues = (index: number): boolean =>
    Boolean(cells[index]?.trim()) &&
    (header ? index >= header.cells.length : /^\s/.test(cells[index] ?? ''))
  let end = clue + 1
  while (continues(end)) end++
  return cells.slice(clue, end).join(delimiter)
}

/** Reads "Words: cat, dog, and owl." as three words, and reports the lead-in. */
function everyCell(row: Row): Entry[] {
  const { line } = row
  const cells = filledCells(row)
  checkEntryCount(cells.length)
  const [leadIn = ''] = /^[^:]{1,100}:\s+/.exec(cells[0] ?? '') ?? []
  const entries = cells.map((cell, index): Entry => {
    const text = index === 0 ? cell.slice(leadIn.length) : cell
    const isLast = index > 0 && index === cells.length - 1
    return {
      line,
      text: isLast ? text.replace(/^(and|&) /, '').replace(/^([^.]+)\.$/, '$1') : text,
    }
  })
  return leadIn ? [{ line, text: leadIn, reason: HEADING }, ...entries] : entries
}
