import { message } from '#catalogue/message'
import { hasLetter } from '../../engine/words/alphabet/letters'
import { excerpt, type Option, type Settle } from '../reading'
import { roleOf, type Role } from './headings'
import { isOnlyMarker, startsWithMarker } from './markers'
import { namesColumns, ONLY_A_WEEK } from './parts'
import { countWords, filledCells, isFilled, SAMPLE_ROWS, share, type Row, type Table } from './rows'
import type { Layout } from './start'

export const MOST_COLUMNS = 30
const EVERY_CELL = { value: 'all', label: message('reader.words.all') }
const NO_CLUES = { value: 'none', label: message('reader.clues.none') }
const PRONUNCIATION = /^\[.*\]$|^\/.*\/$|[ˈˌː]/

interface Column {
  index: number
  heading: string
  role: Role | undefined
  /** Its first filled cells. */
  sample: string[]
}

/** Column numbers, from 0. */
export interface Columns {
  word: number
  clue: number | undefined
}

export function chooseColumns(table: Table, layout: Layout, settle: Settle): Columns | 'all' {
  if (table.hasOnlyWords) return 'all'
  if (table.isOrdered) return { word: 0, clue: 1 }
  const columns = describeColumns(layout.body, layout.header?.cells ?? table.headings ?? [])
  if (columns.length < 2) return { word: columns[0]?.index ?? 0, clue: undefined }

  const { header, body } = layout
  const isUnnamed = !header || filledCells(header).length === 1
  const isGrid =
    [header, ...layout.above].some((row) => row && namesColumns(row)) ||
    (isUnnamed && !table.hasOnlyCards && holdsOnlyWords(table, body))
  const word = settle({
    id: 'words',
    label: message('reader.words'),
    guess: isGrid ? EVERY_CELL.value : String(guessWordColumn(columns)?.index),
    options: [...columns.map(asOption), EVERY_CELL],
  })
  if (word === EVERY_CELL.value) return 'all'

  const others = columns.filter(({ index }) => index !== Number(word))
  const clue = settle({
    id: 'clues',
    label: message('reader.clues'),
    guess: String(guessClueColumn(others, Number(word), body)?.index ?? NO_CLUES.value),
    options: [...others.map(asOption), NO_CLUES],
  })
  return { word: Number(word), clue: clue === NO_CLUES.value ? undefined : Number(clue) }
}

/** Looks at every row, since the first clue may come far down the list. */
function describeColumns(body: Row[], headings: string[]): Column[] {
  const samples = new Map<number, string[]>()
  for (const { cells } of body) {
    cells.forEach((cell, index) => {
      if (!isFilled(cell) || (samples.size === MOST_COLUMNS && !samples.has(index))) return
      const sample = samples.get(index)
      if (!sample) samples.set(index, [cell.trim()])
      else if (sample.length < SAMPLE_ROWS) sample.push(cell.trim())
    })
  }
  return [...samples]
    .sort(([a], [b]) => a - b)
    .map(([index, sample]) => {
      const heading = headings[index]?.trim() ?? ''
      return { index, heading, role: roleOf(heading), sample }
    })
}

function asOption({ index, heading, sample }: Column): Option {
  const text = excerpt(heading || (sample[0] ?? ''))
  return { value: String(index), label: message('reader.column', { number: index + 1, text }) }
}

/** The first column of text, unless it holds categories or sentences and a later one does not. */
function guessWordColumn(columns: Column[]): Column | undefined {
  const unclaimed = columns.filter(({ role }) => role !== 'clue' && role !== 'other').filter(isText)
  const varied = unclaimed.filter((column) => !isRepetitive(column))
  const [first = unclaimed[0] ?? columns[0], second] = varied
  const holdsClues =
    first && second && holdsSentences(first) && meanWords(second) * 2 <= meanWords(first)
  return columns.find(({ role }) => role === 'word') ?? (holdsClues ? second : first)
}

/** The first column that tells the words apart without spelling or sounding them out. */
function guessClueColumn(others: Column[], wordColumn: number, body: Row[]): Column | undefined {
  const rows = body.slice(0, SAMPLE_ROWS)
  const givesWordAway = ({ index, sample }: Column): boolean =>
    share(sample, (cell) => PRONUNCIATION.test(cell)) > 0.5 ||
    share(rows, ({ cells }) => isFormOf(cells[wordColumn] ?? '', cells[index] ?? '')) > 0.6
  const unclaimed = others.filter((column) => column.role !== 'other' && !givesWordAway(column))
  const after = unclaimed.filter(({ index }) => index > wordColumn)
  return (
    others.find(({ role }) => role === 'clue') ??
    [...after, ...unclaimed].find((column) => isText(column) && !isRepetitive(column)) ??
    (others.length === 1 ? after[0] : undefined)
  )
}

/** As "des chats" is of "un chat". */
function isFormOf(word: string, cell: string): boolean {
  const stem = word.trim().toLowerCase().split(' ').at(-1) ?? ''
  return (
    stem.length > 2 && countWords(cell) <= countWords(word) && cell.toLowerCase().includes(stem)
  )
}

function isText({ sample }: Column): boolean {
  const isBullets = sample.length > 1 && sample.every((cell) => cell === 'o')
  const isWords = (cell: string): boolean =>
    hasLetter(cell) && !isOnlyMarker(cell) && !ONLY_A_WEEK.test(cell) && !PRONUNCIATION.test(cell)
  return !isBullets && share(sample, isWords) >= 0.5
}

function isRepetitive({ sample }: Column): boolean {
  return sample.length > 2 && new Set(sample).size * 2 <= sample.length
}

/** "To go to bed" may be a term to learn; a clue is longer, or is written as a sentence. */
function holdsSentences(column: Column): boolean {
  const areCapitalised = share(column.sample, (cell) => /^\p{Lu}/u.test(cell)) > 0.5
  return meanWords(column) >= (areCapitalised ? 3 : 5)
}

function meanWords({ sample }: Column): number {
  return sample.reduce((sum, cell) => sum + countWords(cell), 0) / sample.length
}

/** Tells "cat, dog, owl" from a word with its clue. */
function holdsOnlyWords({ delimiter }: Table, body: Row[]): boolean {
  const rows = body
    .slice(0, SAMPLE_ROWS)
    .map((row) => filledCells(row).slice(0, SAMPLE_ROWS).filter(hasLetter))
  const [first = [], second] = rows
  // The very first cell may begin with a lead-in, as in "Words for this week: cat".
  const cells = rows.flat().slice(1)
  if (share(cells, startsWithMarker) > 0.8) return true
  if (!second) {
    if (first.length > 2) return share(first, looksLikeWord) > 0.5
    return (
      (delimiter === ',' || delimiter === ';') && first.length === 2 && cells.every(looksLikeWord)
    )
  }
  // In "grande,big, large" the comma with a space belongs to the clue.
  const isSpaced = (cell = ''): boolean => cell.startsWith(' ')
  const hasListInClue = ({ cells }: Row): boolean => !isSpaced(cells[1]) && isSpaced(cells[2])
  if (share(body.slice(0, SAMPLE_ROWS), hasListInClue) > 0.3) return false
  const isWide = share(rows, (row) => row.length > 2) >= 0.5
  return isWide && share(cells, looksLikeWord) >= 0.9 && new Set(cells).size >= cells.length * 0.9
}

function looksLikeWord(cell: string): boolean {
  return (
    countWords(cell.replace(/^(\d+[.)]|and) /, '')) <= 2 && !/^(an?|the|to) |[<>=[/]/i.test(cell)
  )
}
