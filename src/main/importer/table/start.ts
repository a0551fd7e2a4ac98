import { excerpt, type Settle } from '../reading'
import { headerLikeness } from './headings'
import type { Markers } from './markers'
import { countWords, filledCells, SAMPLE_ROWS, share, textOf, type Row } from './rows'

const MOST_ROWS_ABOVE = 20
const MOST_TITLE_ROWS = 5
const NAMES_A_LIST = /\b(spellings?|words|vocab(ulary)?|word ?list|homework)\b/i
const NAMES_A_WEEK = /\b(week|list|unit|lesson|year|grade|term|class|chapter|set|group) ?#?\d/i

export interface Layout {
  above: Row[]
  header: Row | undefined
  body: Row[]
}

/** Finds where the words begin, under any title and header. */
export function findStart(rows: Row[], markers: Markers, settle: Settle): Layout {
  const guess = guessStart(rows.slice(0, SAMPLE_ROWS), markers)
  const options = rows.slice(0, guess + 3).map((row, index) => ({
    value: String(index),
    label: `Line ${row.line}: ${excerpt(textOf(row))}`,
  }))
  const start = Number(settle({ id: 'start', label: 'Start at', guess: String(guess), options }))
  const last = rows[start - 1]
  const isHeader = last && (headerLikeness(last) || (start > guess && filledCells(last).length > 1))
  return {
    above: rows.slice(0, isHeader ? start - 1 : start),
    header: isHeader ? last : undefined,
    body: rows.slice(start),
  }
}

/** A line such as "Monday:", "Group 2" or "# Animals". */
export function isHeading(row: Row): boolean {
  const [text = '', second] = filledCells(row)
  return (
    second === undefined && (text.endsWith(':') || /^(#+ |(week|group|list|unit) \d+$)/i.test(text))
  )
}

function guessStart(rows: Row[], markers: Markers): number {
  const header = rows
    .slice(0, MOST_ROWS_ABOVE)
    .findIndex((_, index) => isHeader(rows, index, markers))
  if (header >= 0) return header + 1
  const firstWord = rows.findIndex((_, index) => !isTitle(rows, index, markers))
  return firstWord > 0 && firstWord <= MOST_TITLE_ROWS ? firstWord : 0
}

/** "Word" halfway down a list of words is one of them, and so is "word" in "word, work, world". */
function isHeader(rows: Row[], index: number, markers: Markers): boolean {
  const row = rows[index]
  const likeness = row && headerLikeness(row)
  if (!likeness) return false
  if (index === rows.length - 1) return likeness === 'sure'
  const width = filledCells(row).length
  const hasGapAbove = gapAfter(rows, index - 1) > gapAfter(rows, index)
  return rows.slice(0, index).every((above, at) => {
    const isNarrower = filledCells(above).length < width
    const isPhrase = countWords(textOf(above)) > 2 && width === 1
    const isNearTop = at < MOST_TITLE_ROWS && (likeness === 'sure' || hasGapAbove)
    return isNearTop || isNarrower || isPhrase || isTitle(rows, at, markers)
  })
}

/** The number of empty lines under a row. */
function gapAfter(rows: Row[], index: number): number {
  const [row, next] = [rows[index], rows[index + 1]]
  return row && next ? next.line - row.line - 1 : 0
}

function isTitle(rows: Row[], index: number, { isMarked }: Markers): boolean {
  const [row, next] = rows.slice(index)
  if (!row || !next || isMarked(row)) return false
  const [text = '', ...others] = filledCells(row)
  const below = rows.slice(index + 1)
  if (NAMES_A_WEEK.test(text))
    return share(below, (other) => NAMES_A_WEEK.test(textOf(other))) < 0.5
  if (others.length > 0) return false
  if (isHeading(row) || share(below, isMarked) > 0.6) return true
  if (countWords(text) > 1 && NAMES_A_LIST.test(text)) return true

  const isCapitalised = (start: string): boolean => /^\p{Lu}/u.test(start)
  const standsOut = isCapitalised(text) && !isCapitalised(textOf(next))
  const hasGap = gapAfter(rows, index) > gapAfter(rows, index + 1)
  const isAboveColumns = share(below, (other) => filledCells(other).length > 1) > 0.8
  if (isAboveColumns) return hasGap || standsOut || countWords(text) > 2
  return hasGap && (standsOut || countWords(text) > 2)
}
