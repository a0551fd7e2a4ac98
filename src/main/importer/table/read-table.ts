import { message, type Message } from '#catalogue/message'
import type { GridMarks } from '#contract/word-lists'
import { readAlternatives } from '../alternatives'
import { withoutGuard } from '../csv'
import { offering, type Settle } from '../doubts'
import { exportedLanguage } from '../export'
import { checkEntryCount } from '../limits'
import { SPREADSHEET_ERROR } from '../tidy'
import { findNotes, withoutStudySteps } from './advice'
import { chooseColumns, type Columns } from './columns'
import { hideGiveaways } from './giveaways'
import { languageIn } from './headings'
import { findMarkers, NO_MARKERS } from './markers'
import { choosePart, findHeadings, NAMES_A_WEEK, namesColumns, ONLY_A_WEEK } from './parts'
import { filledCells, isFilled, textOf, type Entry, type Row, type Table } from './rows'
import { stackTables } from './side-by-side'
import { findStart, type Layout, type Signs } from './start'

const WITH_REMARK = /^([\p{L}'-]+) \(([^()]+)\)$/u

/** Where the words and clues stand in a table. */
interface Plan {
  table: Table
  layout: Layout
  columns: Columns | 'all'
}

export interface Reading extends Plan {
  entries: Entry[]
  leftOut: Set<Row>
  isExport: boolean
  title?: string
  language?: string
}

/** Finds the title, the header, the words and the clues in rows of cells. */
export function readTable(source: Table, marks: GridMarks, settle: Settle): Reading {
  const exported = exportedLanguage(source.rows[0]?.cells ?? [])
  const table = exported
    ? { ...source, rows: source.rows.map(withoutGuards) }
    : stackTables(withoutStudySteps(withoutHiddenRows(source, settle), settle), settle)
  const leftOut = new Set(marks.leftOut?.flatMap((at) => table.rows[at] ?? []))
  // Guesses rest on all rows, so that leaving one out changes nothing about the others.
  const rows = table.rows.filter(({ reason }) => !reason)
  // Cards and exported lists are read to the letter: "1. FC Köln" has no number to take off.
  const isLiteral = table.hasOnlyCards || exported !== undefined
  const markers = isLiteral ? NO_MARKERS : findMarkers(rows, settle)
  const headings = isLiteral ? new Set<Row>() : findHeadings(rows)
  const isNote = isLiteral ? () => false : findNotes(rows)
  const signs = { markers, headings, isNote }
  const layout = findStart(
    table,
    signs,
    exported && marks.header === undefined ? 0 : marks.header,
    settle,
  )
  // Joined-up tables each have a title above their header.
  for (const [at, row] of rows.entries()) {
    const above = repeatsHeader(row, layout) && rows[at - 1]
    const isTitled = layout.above.length > 0 && !isLiteral
    if (above && isTitled && filledCells(above).length === 1 && !isNote(above)) headings.add(above)
  }
  const plan = { table, layout, columns: chooseColumns(table, layout, settle) }

  const [titleRow, ...notes] = layout.above
  let heading = layout.above.concat(layout.header ?? []).findLast((row) => headings.has(row))
  const body = layout.body.flatMap((row): Entry[] => {
    heading = headings.has(row) ? row : (weekBeside(row, plan) ?? heading)
    const reason = isLiteral ? undefined : whyNoWord(row, layout, signs)
    if (reason) return [skip(row, reason)]
    const entries = entriesOf(row, plan, heading)
    for (const entry of entries) entry.text = markers.strip(entry.text) || entry.text
    return entries
  })
  const all = notes
    .map((row) =>
      skip(row, message(headings.has(row) ? 'reader.skip.heading' : 'reader.skip.above')),
    )
    .concat(
      body,
      table.rows.flatMap((row) => (row.reason ? skip(row, row.reason) : [])),
    )
  const part = choosePart(all, settle)
  const entries = part.entries.filter(({ row }) => !leftOut.has(row))
  const wordHeading = plan.columns === 'all' ? '' : layout.header?.cells[plan.columns.word]
  return {
    ...plan,
    leftOut,
    isExport: exported !== undefined,
    entries: exported
      ? entries
      : hideGiveaways(withRemarksAsClues(readAlternatives(entries, settle)), settle),
    title: part.name ?? (titleRow && !leftOut.has(titleRow) ? textOf(titleRow) : table.title),
    language: exported ?? languageIn(wordHeading ?? '') ?? table.language,
  }
}

function withoutHiddenRows(table: Table, settle: Settle): Table {
  if (!table.rows.some(({ isHidden }) => isHidden)) return table
  const offer = offering('reader.hidden', ['drop', 'keep'])
  if (settle({ id: 'hidden', guess: 'drop', ...offer }) === 'keep') return table
  const reason = message('reader.skip.hidden')
  return { ...table, rows: table.rows.map((row) => (row.isHidden ? { ...row, reason } : row)) }
}

/** Among plain words, the odd "bank (of a river)" is a word with its clue. */
function withRemarksAsClues(entries: Entry[]): Entry[] {
  const read = entries.map((entry) => {
    const [, text, clue] =
      (!entry.clue && !entry.reason && WITH_REMARK.exec(entry.text.trim())) || []
    return text ? { ...entry, text, clue } : entry
  })
  return read.filter((entry, at) => entry !== entries[at]).length * 2 < entries.length
    ? read
    : entries
}

function withoutGuards({ line, cells }: Row): Row {
  return { line, cells: cells.map(withoutGuard) }
}

function skip(row: Row, reason: Message): Entry {
  return { row, text: textOf(row), reason }
}

function whyNoWord(
  row: Row,
  layout: Layout,
  { markers, headings, isNote }: Signs,
): Message | undefined {
  if (headings.has(row)) return message('reader.skip.heading')
  if (repeatsHeader(row, layout)) return message('reader.skip.header')
  return markers.isNote(row) || isNote(row) ? message('reader.skip.note') : undefined
}

/** Printed and joined-up tables have their header more than once. */
function repeatsHeader({ line, cells }: Row, { header }: Layout): boolean {
  const isSame = (cell: string, at: number): boolean =>
    cell.trim().toLowerCase() === header?.cells[at]?.trim().toLowerCase()
  return header !== undefined && cells.length > 1 && (line === header.line || cells.every(isSame))
}

function entriesOf(row: Row, plan: Plan, heading: Row | undefined): Entry[] {
  const { columns } = plan
  if (columns === 'all') return everyCell(row, heading)
  const cells = withWholeClue(row, plan)
  const text = cells[columns.word] ?? ''
  const clue = (cells[columns.clue ?? -1] ?? '').replace(SPREADSHEET_ERROR, '')
  if (!isFilled(text + clue)) return [skip(row, message('reader.skip.other-column'))]
  return [{ row, text, clue, part: partOf(heading, columns.word) }]
}

/** A column may name the week in every row, or only where a week begins. */
function weekBeside({ line, cells }: Row, { columns }: Plan): Row | undefined {
  if (columns === 'all') return undefined
  const isBeside = (at: number): boolean => at !== columns.word && at !== columns.clue
  const week = cells.find((cell, at) => isBeside(at) && NAMES_A_WEEK.test(cell))
  return week === undefined ? undefined : { line, cells: [week] }
}

function partOf(heading: Row | undefined, column: number): string | undefined {
  return heading && (namesColumns(heading) ? heading.cells[column] : textOf(heading))
}

/** A clue typed without quotes falls apart at its own commas, and is put together again here. */
export function withWholeClue({ cells }: Row, { table, layout, columns }: Plan): string[] {
  const { delimiter } = table
  if (columns === 'all' || !(delimiter === ',' || delimiter === ';')) return cells
  const { word, clue = -1 } = columns
  const continues = (index: number): boolean =>
    isFilled(cells[index] ?? '') &&
    (layout.header ? index >= layout.header.cells.length : /^\s/.test(cells[index] ?? ''))
  let end = clue + 1
  while (clue > word && continues(end)) end++
  if (end === clue + 1) return cells
  return cells.toSpliced(clue, end - clue, cells.slice(clue, end).join(delimiter))
}

/** Reads "Words: cat, dog, and owl." as three words, and reports the lead-in. */
function everyCell(row: Row, heading: Row | undefined): Entry[] {
  const filled = [...row.cells.entries()].filter(([, cell]) => isFilled(cell))
  checkEntryCount(filled.length)
  const opening = filled[0]?.[1].trim() ?? ''
  const [leadIn = ''] = /^[^:]{1,100}:\s+/.exec(opening) ?? ONLY_A_WEEK.exec(opening) ?? []
  const entries = filled.map(([column, cell], index): Entry => {
    const text = cell.trim().slice(index === 0 ? leadIn.length : 0)
    const isLast = index > 0 && index === filled.length - 1
    return {
      row,
      text: isLast ? text.replace(/^(and|&) /, '').replace(/^([^.]+)\.$/, '$1') : text,
      part: leadIn.trim() || partOf(heading, column),
    }
  })
  const reason = message('reader.skip.heading')
  return leadIn ? [{ row, text: leadIn, reason }, ...entries.filter(({ text }) => text)] : entries
}
