import { offering, type Settle } from '../doubts'
import { filledCells, isFilled, isSentence, SAMPLE_ROWS, share, textOf, type Row } from './rows'

/** Word pastes its bullets as private-use characters. */
const BULLET = /[•◦▪▫■□●○‣⁃·∙➢➤►▶→✓✔☐☑★\uf000-\uf0ff]\s*|[-–—*+>]+(\s+|$)|[-–*](?=\p{L})/u
const NUMBER = /[(#]?\d{1,5}(\.\)|[.):]|\s[-–—.])(?!\d)\s*/u
/** These may as well start a phrase, so they count only if most rows have them. */
const DOUBTFUL = /(\(?([a-z]|[ivx]{2,5})[.)]|\d{1,5}|o(?=\s))(\s+|$)/iu
/** After a word, as in "lagoon*". A footnote then begins with the same. */
const FOOTNOTE_MARK = /(?<=\p{L}\p{M}?) ?([*†‡•§]{1,3}|\[\d\])\s*$/u

const CLEAR_MARKER = atStart(BULLET, NUMBER)
const ANY_MARKER = atStart(BULLET, NUMBER, DOUBTFUL)
const ENOUGH_MARKED_ROWS = 3

export interface Markers {
  isMarked: (row: Row) => boolean
  /** Whether a row is a footnote, or a sentence among numbered words. */
  isNote: (row: Row) => boolean
  /** Takes the number, bullet or footnote mark off a word, unless the user would rather keep it. */
  strip: (text: string) => string
}

export const NO_MARKERS: Markers = {
  isMarked: () => false,
  isNote: () => false,
  strip: (text) => text,
}

export function findMarkers(rows: Row[], settle: Settle): Markers {
  const sample = rows.slice(0, SAMPLE_ROWS)
  const marker = isCounted(sample) ? ANY_MARKER : CLEAR_MARKER
  const isMarked = (row: Row): boolean => marker.test(firstCell(row))
  const marked = sample.filter(isMarked)
  const withoutMarker = (text: string): string => text.trimStart().replace(marker, '')
  const footnoteMarks = sample.flatMap((row) => FOOTNOTE_MARK.exec(firstCell(row))?.[1] ?? [])
  // Numbers in a column of their own are not in the way.
  const areInTheWay = marked.some((row) => isFilled(withoutMarker(firstCell(row))))
  if (!areInTheWay && footnoteMarks.length === 0) return { ...NO_MARKERS, isMarked }
  const isList = marked.length >= Math.min(ENOUGH_MARKED_ROWS, sample.length / 2)
  const chosen = settle({
    id: 'markers',
    guess: isList || footnoteMarks.length > 0 ? 'drop' : 'keep',
    ...offering('reader.markers', ['drop', 'keep']),
  })
  if (chosen === 'keep') return NO_MARKERS

  const startsAsFootnote = (row: Row): boolean =>
    footnoteMarks.some((mark) => firstCell(row).startsWith(mark))
  const hasFootnotes = share(sample, startsAsFootnote) < 0.5
  const areUsual = marked.length * 2 > sample.length
  return {
    isMarked,
    isNote: (row) =>
      (hasFootnotes && startsAsFootnote(row)) ||
      (areUsual && row.cells.length === 1 && !isMarked(row) && isSentence(textOf(row))),
    strip: (text) => withoutMarker(text).replace(FOOTNOTE_MARK, ''),
  }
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
