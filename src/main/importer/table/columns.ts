import { message } from '#catalogue/message'
import { hasLetter } from '../../engine/words/alphabet/letters'
import { matcherOf } from '../../languages/headings'
import { spellOneWord } from '../alternatives'
import { areRealWords, differInLanguage, languageScores, looksAlike } from '../dictionaries'
import { excerpt, type Option, type Settle } from '../doubts'
import { roleOf, type Role } from './headings'
import { isOnlyMarker, startsWithMarker } from './markers'
import { isHeading, namesColumns, ONLY_A_WEEK } from './parts'
import {
  countWords,
  filledCells,
  isCapitalised,
  isFilled,
  mean,
  MOST_COLUMNS,
  SAMPLE_ROWS,
  share,
  type Row,
  type Table,
} from './rows'
import type { Layout } from './start'

const EVERY_CELL = { value: 'all', label: message('reader.words.all') }
const NO_CLUES = { value: 'none', label: message('reader.clues.none') }
const PRONUNCIATION = /^\[.*\]$|^\/.*\/$|[ˈˌː]/
const FILE_OR_CODE = /^\S{1,2}\d\d+$|^\S*(\.(png|jpe?g|mp3|wav)$|:\/\/)\S*$/i
const isGrammar = matcherOf('grammar')

interface Column {
  index: number
  heading: string
  role: Role | undefined
  /** Its first filled cells. */
  sample: string[]
  filled: number
}

/** Column numbers, from 0. */
export interface Columns {
  word: number
  clue: number | undefined
}

export function chooseColumns(table: Table, layout: Layout, settle: Settle): Columns | 'all' {
  if (table.hasOnlyWords) return 'all'
  if (table.isOrdered) return { word: 0, clue: 1 }
  const body = layout.body.filter((row) => table.hasOnlyCards || !isHeading(row))
  const columns = describeColumns(body, layout.header?.cells ?? table.headings ?? [])
  const first = guessWordColumn(columns, body)
  if (!first || columns.length < 2) return { word: first?.index ?? 0, clue: undefined }

  const grid = gridLikeness(table, { ...layout, body }, columns, first)
  const example = exampleOf(
    body,
    first,
    columns.find(({ index }) => index > first.index),
  )
  const word = settle({
    id: 'words',
    label: message('reader.words'),
    guess: grid === 'sure' ? EVERY_CELL.value : String(first.index),
    options: [...columns.map(asOption), EVERY_CELL],
    unsure: grid === 'maybe' && {
      sentence: message('reader.unsure.clue', example),
      instead: [EVERY_CELL.value],
    },
  })
  const words = columns.find(({ index }) => String(index) === word)
  if (!words) return 'all'

  const others = columns.filter((column) => column !== words)
  const guess = guessClueColumn(others, words, body)
  const twin = others.find(
    (column) => !column.role && isText(column) && resembles(column, words, body),
  )
  const clue = settle({
    id: 'clues',
    label: message('reader.clues'),
    guess: String(guess?.index ?? NO_CLUES.value),
    options: [...others.map(asOption), NO_CLUES],
    unsure: !guess &&
      twin &&
      !twin.heading && {
        sentence: message('reader.unsure.no-clue', exampleOf(body, words, twin)),
        instead: [String(twin.index)],
      },
  })
  return { word: words.index, clue: clue === NO_CLUES.value ? undefined : Number(clue) }
}

/** Looks at every row, since the first clue may come far down the list. */
function describeColumns(body: Row[], headings: string[]): Column[] {
  const columns = new Map<number, Column>()
  for (const { cells } of body) {
    cells.forEach((cell, index) => {
      let column = columns.get(index)
      if (!isFilled(cell) || (columns.size === MOST_COLUMNS && !column)) return
      if (!column) {
        const heading = headings[index]?.trim() ?? ''
        columns.set(
          index,
          (column = { index, heading, role: roleOf(heading), sample: [], filled: 0 }),
        )
      }
      if (++column.filled <= SAMPLE_ROWS) column.sample.push(cell.trim())
    })
  }
  // "Choice 1" and "Choice 2" beside the word are the wrong answers of a quiz.
  const stemOf = (heading: string): string | undefined => /^(\p{L}+)[ _]?\d$/u.exec(heading)?.[1]
  const stems = [...columns.values()].map(({ heading }) => stemOf(heading))
  const hasWordColumn = [...columns.values()].some(({ role }) => role === 'word')
  for (const column of columns.values()) {
    const stem = stemOf(column.heading)
    const isOneOfSeveral = stem && stems.indexOf(stem) !== stems.lastIndexOf(stem)
    if (hasWordColumn && isOneOfSeveral && meanWords(column) < 1.5) column.role ??= 'other'
  }
  return [...columns.values()].sort((a, b) => a.index - b.index)
}

function asOption({ index, heading, sample }: Column): Option {
  const text = excerpt(heading || (sample[0] ?? ''))
  return { value: String(index), label: message('reader.column', { number: index + 1, text }) }
}

/** The cells of two columns, from the first rows that have both. */
function pairsOf(body: Row[], one: Column, other?: Column): [string, string][] {
  return body
    .slice(0, SAMPLE_ROWS)
    .map(({ cells }): [string, string] => [cells[one.index] ?? '', cells[other?.index ?? -1] ?? ''])
    .filter((pair) => pair.every(isFilled))
}

function exampleOf(body: Row[], words: Column, other?: Column): { word: string; text: string } {
  const [word = '', text = ''] = pairsOf(body, words, other)[0] ?? []
  return { word: excerpt(word), text: excerpt(text) }
}

/** A column with a few remarks in it does not compete with one that is full. */
function fullest(columns: Column[], least = 0.7): Column[] {
  const most = Math.max(...columns.map(({ filled }) => filled))
  return columns.filter(({ filled }) => filled > most * least)
}

/** The first column of text, unless it holds categories, sentences or misspellings. */
function guessWordColumn(columns: Column[], body: Row[]): Column | undefined {
  const unclaimed = columns.filter(({ role }) => !role || role === 'language').filter(isText)
  const varied = fullest(
    unclaimed.filter((column) => !isRepetitive(column)),
    0.45,
  )
  const [first = unclaimed[0] ?? columns[0], second] = varied
  const languages = varied.filter(({ role }) => role === 'language')
  const named = columns.find(({ role }) => role === 'word') ?? (languages[1] && languages[0])
  if (named || !first || !second) return named ?? first
  const holdsClues = holdsSentences(first) && meanWords(second) * 2 <= meanWords(first)
  const isMisspelt =
    resembles(first, second, body) && !areRealWords(first.sample) && areRealWords(second.sample)
  return holdsClues || isMisspelt ? second : first
}

/** The first full column that tells the words apart without spelling or sounding them out. */
function guessClueColumn(others: Column[], words: Column, body: Row[]): Column | undefined {
  const givesWordAway = (column: Column): boolean =>
    share(column.sample, (cell) => PRONUNCIATION.test(cell)) > 0.5 || resembles(column, words, body)
  const usable = others.filter(
    (column) => column.role === 'clue' || (column.role !== 'other' && !givesWordAway(column)),
  )
  // A translation or a sentence says more than another word of the same language.
  const isSynonym = (column: Column): boolean =>
    !column.role && meanWords(column) < 1.5 && !differInLanguage(words.sample, column.sample)
  const after = usable.filter(({ index }) => index > words.index)
  const likely = fullest(
    [...after, ...usable].filter(
      (column) => column.role === 'clue' || (isText(column) && !isRepetitive(column)),
    ),
  )
  return (
    likely.find(({ role }) => role === 'clue') ??
    likely.find((column) => column.role !== 'remark' && !isSynonym(column)) ??
    likely.find(({ role }) => role !== 'remark') ??
    likely[0] ??
    (others.length === 1 ? after.find((column) => !holdsGrammar(column)) : undefined)
  )
}

/** Forms and misspellings of the words, as opposed to translations that happen to be like them. */
function resembles(column: Column, words: Column, body: Row[]): boolean {
  if (column.role === 'language') return false
  const pairs = pairsOf(body, words, column).slice(0, 40)
  const isAlike = ([word, cell]: [string, string]): boolean =>
    isFormOf(word, cell) || looksAlike(word, cell)
  if (share(pairs, ([word, cell]) => spellOneWord(word.replace(/^\P{L}+/u, ''), cell)) > 0.6)
    return true
  return share(pairs, isAlike) > 0.6 && differInLanguage(words.sample, column.sample) !== 'sure'
}

/** As "des chats" is of "un chat". */
function isFormOf(word: string, cell: string): boolean {
  const stem = word.trim().toLowerCase().split(' ').at(-1) ?? ''
  return (
    stem.length > 2 && countWords(cell) <= countWords(word) && cell.toLowerCase().includes(stem)
  )
}

function isText(column: Column): boolean {
  const { sample } = column
  const isBullets = sample.length > 1 && sample.every((cell) => cell === 'o')
  const isWords = (cell: string): boolean =>
    hasLetter(cell) &&
    !isOnlyMarker(cell) &&
    ![ONLY_A_WEEK, PRONUNCIATION, FILE_OR_CODE].some((other) => other.test(cell))
  return !isBullets && !holdsGrammar(column) && share(sample, isWords) >= 0.5
}

/** Parts of speech, genders or articles. */
function holdsGrammar({ sample }: Column): boolean {
  return sample.length > 1 && share(sample, isGrammar) > 0.8
}

function isRepetitive({ sample }: Column): boolean {
  return sample.length > 2 && new Set(sample).size * 2 <= sample.length
}

/** "To go to bed" may be a term to learn; a clue is longer, or is written as a sentence. */
function holdsSentences(column: Column): boolean {
  return meanWords(column) >= (share(column.sample, isCapitalised) > 0.5 ? 3 : 5)
}

function meanWords({ sample }: Column): number {
  return mean(sample, countWords)
}

/** Whether every cell is a word of the list. Two columns of one language may be either. */
function gridLikeness(
  table: Table,
  { above, header, body }: Layout,
  columns: Column[],
  first: Column,
): 'sure' | 'maybe' | undefined {
  if ([header, ...above].some((row) => row && namesColumns(row))) return 'sure'
  const texts = columns.filter(isText)
  const hasOneHeading = header !== undefined && filledCells(header).length === 1
  if (table.hasOnlyCards) return undefined
  if (header && !hasOneHeading && body.length < 2) return undefined
  if (body.length > 1) {
    const areOtherThings = texts.some(
      (column) =>
        column !== first &&
        column.filled > 1 &&
        ((differInLanguage(first.sample, column.sample) && column.filled > 2) ||
          (resembles(column, first, body) && !areRealWords(column.sample))),
    )
    if (areOtherThings || columns.some(holdsGrammar)) return undefined
    if (
      texts.length > 1 &&
      texts.every(({ role }) => role === 'word') &&
      new Set(texts.map(({ heading }) => heading.replace(/\d/g, ''))).size === 1
    )
      return 'sure'
  }
  if (!hasOneHeading && texts.some(({ role }) => role)) return undefined
  if (holdsOnlyWords(table, body)) return 'sure'
  const areSingleWords =
    body.length > 1 &&
    fullest(texts).length > 1 &&
    texts.every(
      ({ sample }) => share(sample, (cell) => !cell.includes(' ')) > 0.7 && areRealWords(sample),
    ) &&
    new Set(texts.map(({ sample }) => languageScores(sample)[0]?.language)).size === 1
  if (!areSingleWords || table.isPaired) return undefined
  return hasOneHeading ? 'sure' : 'maybe'
}

/** Tells "cat, dog, owl" from a word with its clue. */
function holdsOnlyWords({ delimiter }: Table, body: Row[]): boolean {
  const sample = body.slice(0, SAMPLE_ROWS)
  const rows = sample.map((row) => filledCells(row).slice(0, SAMPLE_ROWS).filter(hasLetter))
  const [first = [], second] = rows
  // The very first cell may begin with a lead-in, as in "Words for this week: cat".
  const cells = rows.flat().slice(1)
  if (share(cells, startsWithMarker) > 0.8 && share(cells, looksLikeWord) > 0.5) return true
  if (!second) {
    if (first.length > 2) return share(first, looksLikeWord) > 0.5
    return (
      (delimiter === ',' || delimiter === ';') && first.length === 2 && cells.every(looksLikeWord)
    )
  }
  // In "grande,big, large" the comma with a space belongs to the clue.
  const isSpaced = (cell = ''): boolean => cell.startsWith(' ')
  const hasListInClue = ({ cells }: Row): boolean => !isSpaced(cells[1]) && isSpaced(cells[2])
  if (share(sample, hasListInClue) > 0.3) return false
  const runs = sample.filter(({ cells }) => cells.length > 3 && isSpaced(cells[1]))
  const isTypedRun = runs.flatMap(({ cells }) => cells).length > cells.length * 0.6
  if (isTypedRun) return share(cells, (cell) => countWords(cell) <= 3) > 0.8
  const isWide = share(rows, (row) => row.length > 2) >= 0.5
  return isWide && share(cells, looksLikeWord) >= 0.9 && new Set(cells).size >= cells.length * 0.9
}

function looksLikeWord(cell: string): boolean {
  return (
    countWords(cell.replace(/^(\d+[.)]|and) /, '')) <= 2 && !/^(an?|the|to) |[<>=[/]/i.test(cell)
  )
}
