import type { Settle } from '../reading'
import { filledCells, isFilled, SAMPLE_ROWS, share, type Row } from './rows'

/** Word pastes its bullets as private-use characters. */
const BULLET = /[•◦▪▫■□●○‣⁃·∙➢➤►▶→✓✔☐☑★\uf000-\uf0ff]\s*|[-–—*+>]+(\s+|$)|[-–*](?=\p{L})/u
const NUMBER = /[(#]?\d{1,5}(\.\)|[.):]|\s[-–—.])(?!\d)\s*/u
/** These may as well start a phrase, so they count only if most rows have them. */
const DOUBTFUL = /(\(?([a-z]|[ivx]{2,5})[.)]|\d{1,5}|o(?=\s))(\s+|$)/iu

const CLEAR_MARKER = atStart(BULLET, NUMBER)
const ANY_MARKER = atStart(BULLET, NUMBER, DOUBTFUL)
const ENOUGH_MARKED_ROWS = 3

export interface Markers {
  /** Whether most rows have a number or a bullet. */
  areUsual: boolean
  isMarked: (row: Row) => boolean
  /** Takes the number or bullet off a word, unless the user would rather keep it. */
  strip: (text: string) => string
}

export const NO_MARKERS: Markers = { areUsual: false, isMarked: () => false, strip: (text) => text }

export function findMarkers(rows: Row[], settle: Settle): Markers {
  const sample = rows.slice(0, SAMPLE_ROWS)
  const marker = isCounted(sample) ? ANY_MARKER : CLEAR_MARKER
  const isMarked = (row: Row): boolean => marker.test(firstCell(row))
  const marked = sample.filter(isMarked)
  const strip = (text: string): string => text.trimStart().replace(marker, '')
  // Numbers in a column of their own are not in the way.
  if (!marked.some((row) => isFilled(strip(firstCell(row))))) return { ...NO_MARKERS, isMarked }
  const isList = marked.length >= Math.min(ENOUGH_MARKED_ROWS, sample.length / 2)
  const chosen = settle({
    id: 'markers',
    label: 'Numbers and bullets',
    guess: isList ? 'drop' : 'keep',
    options: [
      { value: 'drop', label: 'Leave out' },
      { value: 'keep', label: 'Keep as part of the word' },
    ],
  })
  return chosen === 'drop'
    ? { areUsual: marked.length * 2 > sample.length, isMarked, strip }
    : NO_MARKERS
}

/** Whether a cell holds a number, a bullet or a label such as "b)", and nothing else. */
export function isOnlyMarker(cell: string): boolean {
  return !isFilled(cell.trimStart().replace(ANY_MARKER, ''))
}

export function startsWithMarker(cell: string): boolean {
  return CLEAR_MARKER.test(cell)
}

function isCounted(rows: Row[]): boolean {
  const startsAtOne = rows.some((row) => /^\(?(0?1|a|i|o)\b/i.test(firstCell(row)))
  return (
    rows.length > 1 && startsAtOne && share(rows, (row) => ANY_MARKER.test(firstCell(row))) > 0.6
  )
}

function firstCell(row: Row): string {
  return filledCells(row)[0] ?? ''
}

/** Two markers in a row are allowed for, as in "> 1. owl" in a forwarded email. */
function atStart(...markers: RegExp[]): RegExp {
  return new RegExp(`^(> ?){0,3}(${markers.map(({ source }) => source).join('|')})`, 'iu')
}
