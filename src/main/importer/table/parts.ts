import { message, verbatim } from '#catalogue/message'
import { isProperName } from '../../engine/words/alphabet/list-spellings'
import { isCommonWord, isKnownWord } from '../../languages/dictionary/known-words'
import { termsFor } from '../../languages/headings'
import { languageScores } from '../dictionaries'
import { excerpt, type Settle } from '../doubts'
import { partsOfAdvice, withAdviceApart } from './advice'
import {
  countWords,
  filledCells,
  isCapitalised,
  isFilled,
  SAMPLE_ROWS,
  share,
  textOf,
  type Entry,
  type Row,
} from './rows'

const PERIOD = `(${termsFor('period').join('|')}) ?[#№]? ?\\d`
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
      (next.line === row.line + 1 &&
        (!/^\p{Lu}/u.test(textOf(next)) || countWords(textOf(next)) > 3)))
  const areHeaded = blocks.every(
    ({ row, next }) => headings.has(row) || (next && standsOut(row, next)),
  )
  if (blocks.length > 1 && areHeaded) for (const { row } of blocks) headings.add(row)
  for (const row of capitalisedHeadings(rows)) headings.add(row)
  return headings
}

/** Whether the dictionary of the other words has this one without a capital, and only so. */
export function hasNeedlessCapital(text: string, others: string[]): boolean {
  const language = languageScores(others)[0]?.language ?? 'en'
  const isOwn = isProperName(text, language) || isCommonWord(text, language)
  const isNoun =
    language === 'de' && !text.includes(' ') && !isCommonWord(text.toLowerCase(), language)
  const isName =
    !text.includes(' ') &&
    !isKnownWord(text, language) &&
    (languageScores([text])[1]?.score ?? 0) > 0
  return isCapitalised(text) && !isOwn && !isNoun && !isName
}

/** "Animals" and "Food", with no gap or colon, each above a run of words in small letters. */
function capitalisedHeadings(rows: Row[]): Row[] {
  if (rows.length > SAMPLE_ROWS * 5) return []
  const firstCell = (row: Row | undefined): string => (row && filledCells(row)[0]) ?? ''
  const isSmall = (at: number): boolean => /^\p{Ll}/u.test(firstCell(rows[at]))
  const words = rows.filter((_, at) => isSmall(at)).map(firstCell)
  const found = rows.filter(
    (row, at) =>
      filledCells(row).length === 1 &&
      isSmall(at + 1) &&
      (isSmall(at + 2) || (rows[at + 1]?.cells.length ?? 0) > 2) &&
      isCapitalised(firstCell(row)) &&
      hasNeedlessCapital(firstCell(row), words),
  )
  return found.length > 1 && rows.slice(0, 3).some((row) => row === found[0]) ? found : []
}

/** The entries of one part, if the user wants only that. Otherwise a part of advice is left out. */
export function choosePart(all: Entry[], settle: Settle): { entries: Entry[]; name?: string } {
  const entries = withAdviceApart(all)
  const parts = new Map<string, Entry[]>()
  for (const entry of entries) {
    const { reason, part = '' } = entry
    if (!reason && !parts.get(part)?.push(entry)) parts.set(part, [entry])
  }
  if (parts.size < 2 || parts.size > MOST_PARTS) return { entries }
  const notes = partsOfAdvice(parts, (name) => NAMES_A_WEEK.test(name), settle)
  const names = [...parts.keys()].filter(Boolean)
  const chosen = settle({
    id: 'part',
    label: message('reader.part'),
    guess: ALL_PARTS.value,
    options: [
      ALL_PARTS,
      ...(names.length > 1 ? names : []).map((name, at) => ({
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
