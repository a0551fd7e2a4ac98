import { message, verbatim } from '#catalogue/message'
import { excerpt, type Entry, type Settle } from '../reading'
import {
  countWords,
  filledCells,
  isFilled,
  isSentence,
  SAMPLE_ROWS,
  share,
  textOf,
  type Row,
} from './rows'

const PERIODS = `week list unit lesson year grade term class chapter set group semana unidad lección
  semaine liste unité leçon woche lektion settimana unità lezione lista unidade lição tydzień
  lekcja неделя урок список`.split(/\s+/)
const PERIOD = `(${PERIODS.join('|')}) ?#?\\d`
export const NAMES_A_WEEK = new RegExp(`(?<!\\p{L})${PERIOD}`, 'iu')
const HEADING = new RegExp(`^(#+ |${PERIOD})|:$`, 'iu')
export const ONLY_A_WEEK = new RegExp(`^${PERIOD}+$`, 'iu')
const MOST_PARTS = 200
const ALL_PARTS = { value: 'all', label: message('reader.part.all') }

/** A line such as "Monday:", "Group 2" or "# Animals". */
export function isHeading(row: Row): boolean {
  const [text = '', second] = filledCells(row)
  return second === undefined && HEADING.test(text)
}

/** "Week 1, Week 2, Week 3" names the columns under it. */
export function namesColumns(row: Row): boolean {
  const cells = filledCells(row)
  return cells.length > 1 && cells.every((cell) => HEADING.test(cell))
}

/** A plain line such as "Animals" is a heading too, if every block of lines begins with one. */
export function findHeadings(rows: Row[]): Set<Row> {
  // "Week 2 - Food" falls into two cells like the words around it, unlike a column of weeks.
  const startsWithWeek = ({ cells: [first = ''] }: Row): boolean => ONLY_A_WEEK.test(first.trim())
  const startsWithWord = (row: Row): boolean => isFilled(row.cells[0] ?? '') && !startsWithWeek(row)
  const areWordsFirst = share(rows.slice(0, SAMPLE_ROWS), startsWithWord) > 0.5
  const headings = new Set(
    rows.filter(
      (row) => isHeading(row) || namesColumns(row) || (areWordsFirst && startsWithWeek(row)),
    ),
  )
  const blocks = rows.flatMap((row, at) => {
    const above = rows[at - 1]
    const isFirst = !above || (row.line > above.line + 1 && !headings.has(above))
    return isFirst ? [{ row, next: rows[at + 1] }] : []
  })
  const standsOut = (row: Row, next: Row): boolean =>
    filledCells(row).length === 1 &&
    /^\p{Lu}.*[^.!?]$/u.test(textOf(row)) &&
    (headings.has(next) ||
      (next.line === row.line + 1 && (!/^\p{Lu}/u.test(textOf(next)) || isProse(textOf(next)))))
  const areHeaded = blocks.every(
    ({ row, next }) => headings.has(row) || (next && standsOut(row, next)),
  )
  if (blocks.length > 1 && areHeaded) for (const { row } of blocks) headings.add(row)
  // Under headed lists, "How to practise" shows by the sentences that follow it.
  const advice = headings.size > 1 ? rows.findIndex((row) => isSentence(textOf(row))) : -1
  const [row, next] = [rows[advice - 1], rows[advice]]
  if (row && next && countWords(textOf(row)) > 1 && standsOut(row, next)) headings.add(row)
  return headings
}

/** The entries of one part, if the user wants only that. Otherwise a part of prose is left out. */
export function choosePart(entries: Entry[], settle: Settle): { entries: Entry[]; name?: string } {
  const parts = new Map<string, Entry[]>()
  for (const entry of entries) {
    if (entry.reason || !entry.part) continue
    if (!parts.get(entry.part)?.push(entry)) parts.set(entry.part, [entry])
  }
  if (parts.size < 2 || parts.size > MOST_PARTS) return { entries }
  const names = [...parts.keys()]
  const prose = names.filter(
    (each) => share(parts.get(each) ?? [], ({ text }) => isProse(text)) > 0.5,
  )
  const notes = prose.length < names.length ? prose : []
  const chosen = settle({
    id: 'part',
    label: message('reader.part'),
    guess: ALL_PARTS.value,
    options: [
      ALL_PARTS,
      ...names.map((name, at) => ({
        value: String(at),
        label: verbatim(excerpt(name)),
        isNotes: notes.includes(name),
      })),
    ],
  })
  const name = names[Number(chosen)]
  if (name) return { entries: entries.filter(({ part }) => part === name), name }

  const reason = message('reader.skip.note')
  return {
    entries: entries.map((entry) =>
      notes.includes(entry.part ?? '') ? { reason, ...entry } : entry,
    ),
  }
}

function isProse(text: string): boolean {
  return countWords(text) > 3
}
