import { message } from '#catalogue/message'
import { excerpt, type Option, type Settle } from '../reading'
import { headerLikeness } from './headings'
import type { Markers } from './markers'
import { NAMES_A_WEEK, namesColumns } from './parts'
import { countWords, filledCells, SAMPLE_ROWS, share, textOf, type Row, type Table } from './rows'

const MOST_ROWS_ABOVE = 20
const MOST_TITLE_ROWS = 5
const NAMES_A_LIST = /\b(spellings?|words|vocab(ulary)?|word ?list|homework)\b/i

export interface Layout {
  above: Row[]
  header: Row | undefined
  body: Row[]
}

/** What is known about the rows before their start is looked for. */
interface Signs {
  markers: Markers
  headings: Set<Row>
}

/** Finds where the words begin, under any title and header. The user's mark overrules the guess. */
export function findStart(
  table: Table,
  signs: Signs,
  marked: number | null | undefined,
  settle: Settle,
): Layout {
  const markedRow = table.rows[marked ?? -1]
  const rows = table.rows.filter((row) => !row.reason || row === markedRow)
  const split = (start: number, hasHeader: boolean): Layout => ({
    above: rows.slice(0, hasHeader ? start - 1 : start),
    header: hasHeader ? rows[start - 1] : undefined,
    body: rows.slice(start),
  })
  if (markedRow) return split(rows.indexOf(markedRow) + 1, true)
  if (marked === null || table.hasOnlyCards) return split(0, false)

  const guess = guessStart(rows.slice(0, SAMPLE_ROWS), signs)
  const options = rows.slice(0, guess + 3).map((row, index): Option => ({
    value: String(index),
    label: message('reader.start.line', { line: row.line, text: excerpt(textOf(row)) }),
  }))
  const label = message('reader.start')
  const start = Number(settle({ id: 'start', label, guess: String(guess), options }))
  const last = rows[start - 1]
  if (!last) return split(start, false)
  const isChosen = start > guess && filledCells(last).length > 1
  return split(start, isChosen || namesColumns(last) || headerLikeness(last) !== undefined)
}

function guessStart(rows: Row[], signs: Signs): number {
  const header = rows
    .slice(0, MOST_ROWS_ABOVE)
    .findIndex((_, index) => isHeader(rows, index, signs))
  if (header >= 0) return header + 1
  const firstWord = rows.findIndex((_, index) => !isTitle(rows, index, signs))
  return firstWord > 0 && firstWord <= MOST_TITLE_ROWS ? firstWord : 0
}

/** "Word" halfway down a list of words is one of them, and so is "word" in "word, work, world". */
function isHeader(rows: Row[], index: number, signs: Signs): boolean {
  const row = rows[index]
  const likeness = row && headerLikeness(row)
  if (!likeness) return false
  if (index === rows.length - 1) return likeness === 'sure'
  // A list of the names of languages has a likely header in every row.
  const below = rows.slice(index + 1, index + 4)
  if (likeness === 'likely' && below.length > 1 && below.every(headerLikeness)) return false
  const width = filledCells(row).length
  const hasGapAbove = gapAfter(rows, index - 1) > gapAfter(rows, index)
  return rows.slice(0, index).every((above, at) => {
    const isNarrower = filledCells(above).length < width
    const isPhrase = countWords(textOf(above)) > 2 && width === 1
    const isNearTop = at < MOST_TITLE_ROWS && (likeness === 'sure' || hasGapAbove)
    return isNearTop || isNarrower || isPhrase || isTitle(rows, at, signs)
  })
}

/** The number of empty lines under a row. */
function gapAfter(rows: Row[], index: number): number {
  const [row, next] = [rows[index], rows[index + 1]]
  return row && next ? next.line - row.line - 1 : 0
}

function isTitle(rows: Row[], index: number, { markers: { isMarked }, headings }: Signs): boolean {
  const [row, next] = rows.slice(index)
  if (!row || !next || isMarked(row)) return false
  if (headings.has(row)) return true
  const [text = '', ...others] = filledCells(row)
  const below = rows.slice(index + 1)
  // The first row of a week has a word too, if the rows below leave its column empty.
  if (NAMES_A_WEEK.test(text) && (others.length === 0 || next.cells[0]?.trim()))
    return share(below, (other) => NAMES_A_WEEK.test(textOf(other))) < 0.5
  if (others.length > 0) return false
  if (share(below, isMarked) > 0.6) return true
  if (countWords(text) > 1 && NAMES_A_LIST.test(text)) return true

  const isCapitalised = (start: string): boolean => /^\p{Lu}/u.test(start)
  const standsOut = isCapitalised(text) && !isCapitalised(textOf(next))
  const hasGap = gapAfter(rows, index) > gapAfter(rows, index + 1)
  const isAboveColumns = share(below, (other) => filledCells(other).length > 1) > 0.8
  if (isAboveColumns) return hasGap || standsOut || countWords(text) > 2
  return hasGap && (standsOut || countWords(text) > 2)
}
