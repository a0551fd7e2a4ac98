import { message, verbatim } from '#catalogue/message'
import { isProperName } from '../../engine/words/alphabet/list-spellings'
import { isCommonWord, isKnownWord } from '../../languages/dictionary/known-words'
import { finderOf, termsFor } from '../../languages/headings'
import { languageScores } from '../dictionaries'
import { excerpt, type Entry, type Settle } from '../reading'
import {
  countWords,
  filledCells,
  isCapitalised,
  isFilled,
  isSentence,
  SAMPLE_ROWS,
  share,
  textOf,
  type Row,
} from './rows'

const PERIOD = `(${termsFor('period').join('|')}) ?[#№]? ?\\d`
export const NAMES_A_WEEK = new RegExp(`(?<!\\p{L})${PERIOD}`, 'iu')
const HEADING = new RegExp(`^(#+ |${PERIOD})|:$`, 'iu')
export const ONLY_A_WEEK = new RegExp(`^${PERIOD}+$`, 'iu')
const namesAdvice = finderOf('advice')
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
  for (const row of capitalisedHeadings(rows)) headings.add(row)
  // Under headed lists, "How to practise" shows by the sentences that follow it.
  const advice = headings.size > 1 ? rows.findIndex((row) => isSentence(textOf(row))) : -1
  const [row, next] = [rows[advice - 1], rows[advice]]
  if (row && next && countWords(textOf(row)) > 1 && standsOut(row, next)) headings.add(row)
  const tips = rows.slice(1, SAMPLE_ROWS).filter((each, at) => {
    const [text, below] = [textOf(each), rows[at + 2]]
    return (
      below &&
      filledCells(each).length === 1 &&
      isCapitalised(text) &&
      countWords(text) < 5 &&
      namesAdvice(text) &&
      countWords(textOf(below)) > 2 &&
      countWords(textOf(rows[at] ?? each)) < 3
    )
  })
  return new Set([...headings, ...tips])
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
      isSmall(at + 2) &&
      isCapitalised(firstCell(row)) &&
      hasNeedlessCapital(firstCell(row), words),
  )
  return found.length > 1 && rows.slice(0, 3).some((row) => row === found[0]) ? found : []
}

/** Tells a sentence such as "Read these aloud first." in a list whose entries are short. */
export function findNotes(rows: Row[]): (row: Row) => boolean {
  const firstCells = rows.slice(0, SAMPLE_ROWS).map((row) => filledCells(row)[0] ?? '')
  const short = firstCells.filter((cell) => countWords(cell) <= 3 && !/[.!?]$/.test(cell))
  if (short.length < 3 || short.length * 2 < firstCells.length) return () => false
  return (row) => {
    const [text = '', other] = filledCells(row)
    if (other !== undefined || !isCapitalised(text)) return false
    const words = countWords(text)
    return (
      words > 7 || (words > 3 && /[.!]$/.test(text)) || (words > 2 && /\p{Ll}{3}\.$/u.test(text))
    )
  }
}

/** The entries of one part, if the user wants only that. Otherwise a part of advice is left out. */
export function choosePart(entries: Entry[], settle: Settle): { entries: Entry[]; name?: string } {
  const parts = new Map<string, Entry[]>()
  for (const entry of entries) {
    const { reason, part = '' } = entry
    if (!reason && !parts.get(part)?.push(entry)) parts.set(part, [entry])
  }
  if (parts.size < 2 || parts.size > MOST_PARTS) return { entries }
  const notes = partsOfAdvice(parts, settle)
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

/** Those that hold phrases where the other parts hold words. */
function partsOfAdvice(parts: Map<string, Entry[]>, settle: Settle): string[] {
  const shareOf = (name: string, test: (text: string) => boolean): number =>
    share(parts.get(name)?.slice(0, SAMPLE_ROWS) ?? [], ({ text }) => test(text.trim()))
  const isPhrase = (text: string): boolean => countWords(text) > (isCapitalised(text) ? 1 : 2)
  const isClear = (name: string): boolean =>
    namesAdvice(name) || shareOf(name, (text) => isProse(text) && /[.!]$/.test(text)) > 0.5
  const names = [...parts.keys()]
  const hasClues = (name: string): boolean =>
    share(parts.get(name) ?? [], ({ clue }) => !!clue) > 0.5
  const advice = names.filter(
    (name) =>
      name !== '' &&
      shareOf(name, isPhrase) > 0.5 &&
      (isClear(name) || !(NAMES_A_WEEK.test(name) || hasClues(name))),
  )
  const hasWords = names.some((name) => !advice.includes(name) && shareOf(name, isPhrase) <= 0.5)
  if (advice.length === 0 || !hasWords) return []
  const doubted = advice.find((name) => !isClear(name))
  const chosen = settle({
    id: 'advice',
    label: message('reader.advice'),
    guess: 'drop',
    options: (['drop', 'keep'] as const).map((value) => ({
      value,
      label: message(`reader.advice.${value}`),
    })),
    unsure: doubted !== undefined && {
      sentence: message('reader.unsure.advice', { text: excerpt(doubted.replace(/^#+ |:$/g, '')) }),
      instead: ['keep'],
    },
  })
  return chosen === 'drop' ? advice : []
}

function isProse(text: string): boolean {
  return countWords(text) > 3
}
