import { message } from '#catalogue/message'
import type { Settle } from '../reading'
import { isHeading } from '../table/parts'
import { startsWithMarker } from '../table/markers'
import { countWords, filledCells, SAMPLE_ROWS, share, type Row, type Table } from '../table/rows'
import { countLineEnds } from './delimited'

const FEWEST_WORDS_TO_CONTINUE = 3

/** Quizlet can end each card with a semicolon, and a line may then end inside a definition. */
export function quizletCards(text: string, settle: Settle): Table | undefined {
  const delimiter = text.includes('\t') ? '\t' : ','
  if (delimiter === ',' && text.trimEnd().includes('\n')) return undefined
  // A semicolon that is followed by a space belongs to a definition.
  const cards = text
    .trimEnd()
    .split(/;(?! )/)
    .filter(Boolean)
  const hasTerm = (card: string): boolean =>
    card.includes(delimiter) &&
    !card.slice(0, card.indexOf(delimiter)).trim().includes('\n') &&
    card.indexOf('\t') === card.lastIndexOf('\t')
  if (cards.length < 2 || !cards.every(hasTerm)) return undefined
  const options = (['semicolon', 'line'] as const).map((value) => ({
    value,
    label: message(`reader.cards.${value}`),
  }))
  const label = message('reader.cards')
  if (settle({ id: 'cards', label, guess: 'semicolon', options }) === 'line') return undefined
  let line = 1
  const rows = cards.map((card): Row => {
    const at = card.indexOf(delimiter)
    const [term, definition] = [card.slice(0, at), card.slice(at + 1)]
    const row = { line: line + countLineEnds(term), cells: [term, definition] }
    line += countLineEnds(card)
    return row
  })
  return { rows, hasOnlyCards: true }
}

/** Among cards, a lone line that is longer than any word is the rest of the clue above. */
export function joinBrokenClues(table: Table, settle: Settle): Table {
  const sample = table.rows.slice(0, SAMPLE_ROWS)
  const isPair = (row: Row): boolean => filledCells(row).length > 1
  if (table.delimiter !== '\t' || share(sample, isPair) < 0.4) return table
  const lengths = sample.filter(isPair).map(({ cells }) => countWords(cells[0] ?? '') + 1)
  const fewestWords = Math.max(FEWEST_WORDS_TO_CONTINUE, ...lengths)
  const isRest = (row: Row, [text = '', other] = row.cells): boolean =>
    other === undefined &&
    countWords(text) >= fewestWords &&
    !isHeading(row) &&
    !startsWithMarker(text)

  const rows: Row[] = []
  for (const [at, row] of table.rows.entries()) {
    const above = rows.at(-1)
    if (above && table.rows[at - 1]?.line === row.line - 1 && isRest(row) && isPair(above)) {
      const clue = `${above.cells.at(-1)}\n${row.cells[0]}`
      rows[rows.length - 1] = { ...above, cells: above.cells.with(-1, clue) }
    } else rows.push(row)
  }
  if (rows.length === table.rows.length) return table
  const options = (['join', 'keep'] as const).map((value) => ({
    value,
    label: message(`reader.lines.${value}`),
  }))
  const chosen = settle({ id: 'lines', label: message('reader.lines'), guess: 'join', options })
  return chosen === 'join' ? { ...table, rows } : table
}
