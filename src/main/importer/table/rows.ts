import type { Message } from '#catalogue/message'

export interface Row {
  line: number
  /** As they stood, spaces and all. */
  cells: string[]
  /** Set where the format already tells that this row is no part of the list. */
  reason?: Message
  /** Hidden in its spreadsheet, as by a filter. */
  isHidden?: boolean
}

/** What every format's reader hands back. Empty rows are left out. */
export interface Table {
  rows: Row[]
  /** What stood between the cells, if they came from delimited text. */
  delimiter?: string
  /** Every cell is a word, and there are no clues. */
  hasOnlyWords?: boolean
  /** Every row is a flash card, and there is no title or header. */
  hasOnlyCards?: boolean
  /** The format itself says that each row is a word and then its clue. */
  isOrdered?: boolean
  /** A dash or the like stood between the cells, as it does between a word and its clue. */
  isPaired?: boolean
  /** The names of the columns, where the format gives them apart from the rows. */
  headings?: string[]
  title?: string
  language?: string
  /** Text about the list, such as a deck's whole path, which may name its language. */
  about?: string
}

/** A word as it stood in the file, not yet tidied or checked. */
export interface Entry {
  row: Row
  text: string
  clue?: string
  /** The heading that it stands under. */
  part?: string
  /** Set where it is known already why this is no word. */
  reason?: Message
}

export const MOST_COLUMNS = 30

/** Guesses rest on this many rows, so that they take the same time for a list of any length. */
export const SAMPLE_ROWS = 200

export function isFilled(cell: string): boolean {
  return cell.trim() !== ''
}

export function filledCells({ cells }: Row): string[] {
  return cells.filter(isFilled).map((cell) => cell.trim())
}

export function textOf(row: Row): string {
  return filledCells(row).join(', ')
}

/** "# Animals" and "Animals:" are both "Animals". */
export function withoutHeadingMarks(text: string): string {
  return text.replace(/^#+ |:$/g, '')
}

/** Counts up to 20, which is as far as any guess looks. */
export function countWords(text: string): number {
  return text.trim().split(/\s+/, 20).length
}

/** Prose, as opposed to a line of words or a word with its clue. */
export function isSentence(line: string): boolean {
  const words = countWords(line)
  if (words < 4 || !/[.!?]$/.test(line.trimEnd())) return false
  return !/\t|\s[-–—=]\s|:\s?\S|^\s*[\d•*-]/.test(line) && line.split(',').length * 2 <= words
}

export function mean<T>(items: readonly T[], measure: (item: T) => number): number {
  return items.length === 0 ? 0 : items.reduce((sum, item) => sum + measure(item), 0) / items.length
}

/** The filled cells of one column, from the first rows. */
export function cellsIn(rows: readonly Row[], column: number): string[] {
  return rows.slice(0, SAMPLE_ROWS).flatMap(({ cells }) => cells[column]?.trim() || [])
}

export function widthOf(rows: readonly Row[]): number {
  return rows.reduce((most, { cells }) => Math.max(most, cells.findLastIndex(isFilled) + 1), 0)
}

/** Unlike `widthOf`, it counts empty cells at the end too. */
export function mostCells(rows: readonly Row[]): number {
  return rows.reduce((most, { cells }) => Math.max(most, cells.length), 0)
}

export function isCapitalised(text: string): boolean {
  return /^\p{Lu}/u.test(text)
}

export function share<T>(items: readonly T[], test: (item: T) => boolean): number {
  return items.length === 0 ? 0 : items.filter(test).length / items.length
}
