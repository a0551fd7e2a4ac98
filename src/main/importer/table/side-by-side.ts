import { hasLetter } from '../../engine/words/alphabet/letters'
import { differInLanguage } from '../dictionaries'
import { offering, type Settle } from '../doubts'
import { headerLikeness, roleOf } from './headings'
import {
  cellsIn,
  countWords,
  filledCells,
  isFilled,
  mean,
  MOST_COLUMNS,
  SAMPLE_ROWS,
  share,
  widthOf,
  type Row,
  type Table,
} from './rows'

const ROWS_ABOVE_WORDS = 6

/** Puts tables that stand next to each other, to fit a page, one under the other. */
export function stackTables(table: Table, settle: Settle): Table {
  const sample = table.rows.slice(0, SAMPLE_ROWS)
  const width = widthOf(sample)
  if (table.hasOnlyCards || table.hasOnlyWords || width < 4 || width > MOST_COLUMNS) return table
  const used = [...Array(width).keys()].filter((column) => cellsIn(sample, column).length > 0)
  const blocks = used
    .map((_, at) => at + 2)
    .filter((size) => size * 2 <= used.length)
    .map((size) =>
      Array.from({ length: used.length / size }, (_, at) => used.slice(at * size, (at + 1) * size)),
    )
    .find((each) => areAlike(each, sample, each.flat().length < used.length))
  if (!blocks) return table
  const chosen = settle({
    id: 'tables',
    guess: 'stack',
    ...offering('reader.tables', ['stack', 'keep']),
  })
  if (chosen === 'keep') return table
  const rows = blocks.flatMap((columns) =>
    table.rows
      .map((row) => ({ ...row, cells: columns.map((column) => row.cells[column] ?? '') }))
      .filter(({ cells }) => cells.some(isFilled)),
  )
  return { ...table, rows }
}

/** Each block has the header of the first, or one like it after a gap, or else holds the same kinds of cell. */
function areAlike(
  [first = [], ...others]: number[][],
  rows: Row[],
  hasColumnsLeft: boolean,
): boolean {
  const textIn = ({ cells }: Row, columns: number[]): string[] =>
    columns.map((column) => cells[column]?.trim().toLowerCase() ?? '')
  const top = rows.slice(0, ROWS_ABOVE_WORDS)
  const repeats = (row: Row): boolean => {
    const headings = textIn(row, first)
    const isHeader = new Set(headings.filter(hasLetter)).size > 1
    return isHeader && others.every((columns) => textIn(row, columns).join() === headings.join())
  }
  if (top.some(repeats)) return true
  if (hasColumnsLeft) return false
  const header = top.find((row) => filledCells(row).length > first.length && headerLikeness(row))
  if (header) {
    const roles = (columns: number[]): string => textIn(header, columns).map(roleOf).join()
    const followsGap = ([column = 0]: number[]): boolean => cellsIn(rows, column - 1).length === 0
    return others.every((columns) => followsGap(columns) && roles(columns) === roles(first))
  }

  const body = rows.length > 4 ? rows.slice(1) : rows
  const differ = (one = 0, other = 0): boolean => {
    const [some, rest] = [cellsIn(body, one), cellsIn(body, other)]
    return (
      Math.abs(share(some, hasLetter) - share(rest, hasLetter)) > 0.5 ||
      Math.abs(Math.log(mean(some, countWords) / mean(rest, countWords))) > Math.log(2.2) ||
      differInLanguage(some, rest) !== undefined
    )
  }
  const texts = first.filter((column) => share(cellsIn(body, column), hasLetter) > 0.5)
  return (
    body.length > 1 &&
    texts.slice(1).some((column) => differ(texts[0], column)) &&
    others.every((columns) => columns.every((column, at) => !differ(first[at], column)))
  )
}
