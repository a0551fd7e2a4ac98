import { message } from '#catalogue/message'
import { finderOf } from '../../languages/headings'
import { areRealWords, differInLanguage } from '../dictionaries'
import { excerpt, type Option, type Settle } from '../doubts'
import { headerLikeness, standsApart } from './headings'
import type { Markers } from './markers'
import { hasNeedlessCapital, NAMES_A_WEEK, namesColumns } from './parts'
import {
  countWords,
  filledCells,
  isCapitalised,
  SAMPLE_ROWS,
  share,
  textOf,
  type Row,
  type Table,
} from './rows'

const MOST_ROWS_ABOVE = 20
const MOST_TITLE_ROWS = 5
const namesAList = finderOf('listTitle')

export interface Layout {
  above: Row[]
  header: Row | undefined
  body: Row[]
}

/** What is known about the rows before their start is looked for. */
export interface Signs {
  markers: Markers
  headings: Set<Row>
  isNote: (row: Row) => boolean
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

  const { start: guess, header, doubted } = guessStart(rows.slice(0, SAMPLE_ROWS), signs)
  const options = rows.slice(0, guess + 3).map((row, index): Option => ({
    value: String(index),
    label: message('reader.start.line', { line: row.line, text: excerpt(textOf(row)) }),
  }))
  const label = message('reader.start')
  const doubtedAt = doubted ? rows.indexOf(doubted) : -1
  const unsure = doubted && {
    sentence: message(`reader.unsure.${doubtedAt < guess ? 'heading' : 'word'}`, {
      text: excerpt(textOf(doubted)),
    }),
    instead: [String(doubtedAt < guess ? doubtedAt : doubtedAt + 1)],
  }
  const start = Number(settle({ id: 'start', label, guess: String(guess), options, unsure }))
  const last = rows[start - 1]
  if (!last) return split(start, false)
  const isChosen = start > guess && filledCells(last).length > 1
  return split(
    start,
    isChosen || last === header || namesColumns(last) || headerLikeness(last) !== undefined,
  )
}

function guessStart(rows: Row[], signs: Signs): { start: number; header?: Row; doubted?: Row } {
  const named = rows.slice(0, MOST_ROWS_ABOVE).filter((_, index) => isHeader(rows, index, signs))
  // "Word list" above "Word, Meaning" is the title.
  const header = named.find((row) => filledCells(row).length > 1) ?? named[0]
  if (header) return { start: rows.indexOf(header) + 1, header }
  const firstWord = rows.findIndex((_, index) => !isTitle(rows, index, signs))
  const start = firstWord > 0 && firstWord <= MOST_TITLE_ROWS ? firstWord : 0
  const [first, ...below] = rows.slice(start)
  if (!first) return { start }
  const apart = standsApart(first, below)
  if (apart)
    return { start: start + 1, header: first, doubted: apart === 'sure' ? undefined : first }

  const [text = '', other] = filledCells(first)
  const words = below.map(textOf)
  const isOdd = start === 0 && !other && words.length > 2 && !signs.markers.isMarked(first)
  if (!isOdd || share(words, isCapitalised) > 0.1 || !areRealWords([text])) return { start }
  if (!hasNeedlessCapital(text, words)) return { start }
  // A phone gives the first word a capital too, but a title is a plural or a phrase, or stands out.
  const isLikeTitle = /s$| \p{Ll}|^\P{Ll}{2,}$/u.test(text) || differInLanguage([text], words)
  return { start: isLikeTitle ? 1 : 0, doubted: first }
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

function isTitle(
  rows: Row[],
  index: number,
  { markers: { isMarked }, headings, isNote }: Signs,
): boolean {
  const [row, next] = rows.slice(index)
  if (!row || !next || isMarked(row)) return false
  if (headings.has(row) || isNote(row)) return true
  const [text = '', ...others] = filledCells(row)
  const below = rows.slice(index + 1)
  // The first row of a week has a word too, if the rows below leave its column empty.
  if (NAMES_A_WEEK.test(text) && (others.length === 0 || next.cells[0]?.trim()))
    return share(below, (other) => NAMES_A_WEEK.test(textOf(other))) < 0.5
  if (others.length > 0) return false
  if (share(below, isMarked) > 0.6) return true
  const isAboveHeading = below.slice(0, 2).some((other) => headings.has(other))
  if (isAboveHeading && isCapitalised(text) && countWords(text) > 2) return true
  if (countWords(text) > 1 && namesAList(text)) return true

  const standsOut = isCapitalised(text) && !isCapitalised(textOf(next))
  const hasGap = gapAfter(rows, index) > gapAfter(rows, index + 1)
  const isAboveColumns = share(below, (other) => filledCells(other).length > 1) > 0.8
  if (isAboveColumns) return hasGap || standsOut || countWords(text) > 2
  return hasGap && (standsOut || countWords(text) > 2)
}
