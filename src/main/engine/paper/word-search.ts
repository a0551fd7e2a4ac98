import type { WordSearch } from '#contract/paper'
import { sum } from '../core/arrays'
import { drawUntil, pick, shuffled, type Random } from '../core/random'
import { upperCase } from '../words/alphabet/letters'
import { keyboardFor, spell } from '../words/alphabet/spelling'
import { anyOf, wordFinder, type Barred, type WordFinder } from '../words/barred'

const WORDS_PER_GRID = 20
const SMALLEST = 8
const LONGEST_WORD = 20
/** Cells for each letter of the words, which leaves about half of the grid to hide them in. */
const ROOM = 2
// Never backwards, since the sheet is there to teach the spelling.
const WRITING = [
  [0, 1],
  [1, 0],
  [1, 1],
] as const
/** A child reads along each of these, and both ways. */
const READING = [...WRITING, [1, -1]] as const

interface Hidden {
  word: string
  letters: string[]
}

interface Grid {
  size: number
  cells: ({ letter: string; of?: Hidden } | undefined)[]
  /** What may be read only inside a hidden word: the barred words, and the hidden ones. */
  strays: WordFinder
}

function lettersOf(word: string, language: string): string[] {
  return spell(word, language).flatMap(({ glyph, key }) => (key === null ? [] : glyph))
}

export function isSearchable(word: string, language: string): boolean {
  const { length } = lettersOf(word, language)
  return length > 1 && length <= LONGEST_WORD
}

function linesThrough({ size, cells }: Grid, cell: number): Grid['cells'][] {
  return READING.flatMap(([down, across]) => {
    const line: Grid['cells'] = []
    for (let away = -size; away <= size; away++) {
      const [row, column] = [Math.floor(cell / size) + away * down, (cell % size) + away * across]
      if (Math.min(row, column) >= 0 && Math.max(row, column) < size) {
        line.push(cells[row * size + column])
      }
    }
    return [line, line.toReversed()]
  })
}

function makesStray(grid: Grid, cell: number): boolean {
  return linesThrough(grid, cell).some((line) =>
    grid.strays
      .runsIn(line.map((each) => each?.letter ?? null))
      .some(({ from, to }) => !line[from]?.of || line[from].of !== line[to - 1]?.of),
  )
}

/** Writes letters into free cells, unless a stray word could then be read. */
function write(grid: Grid, places: number[], letters: string[], of?: Hidden): boolean {
  if (places.some((cell) => grid.cells[cell])) return false
  places.forEach((cell, at) => (grid.cells[cell] = { letter: letters[at] ?? '', of }))
  if (!places.some((cell) => makesStray(grid, cell))) return true
  for (const cell of places) grid.cells[cell] = undefined
  return false
}

function place(grid: Grid, hidden: Hidden, random: Random): WordSearch['words'][number] | null {
  const { size } = grid
  const { word, letters } = hidden
  for (const [down, across] of shuffled(WRITING, random)) {
    for (const start of shuffled([...grid.cells.keys()], random)) {
      const [row, column] = [Math.floor(start / size), start % size]
      const to: [number, number] = [
        row + down * (letters.length - 1),
        column + across * (letters.length - 1),
      ]
      if (Math.max(...to) >= size) continue
      const places = letters.map((_, at) => start + at * (down * size + across))
      if (write(grid, places, letters, hidden)) return { word, from: [row, column], to }
    }
  }
  return null
}

/** The words' own letters give none of them away. The other keys serve where none of those can. */
function fill(grid: Grid, words: Hidden[], language: string, random: Random): boolean {
  const own = words.flatMap(({ letters }) => letters)
  const keys = keyboardFor(language, own).map((key) => upperCase(key, language))
  const fillFrom = (letters: string[], cell: number): unknown =>
    drawUntil(
      () => pick(letters, random),
      (letter) => write(grid, [cell], [letter]),
    )
  return grid.cells.every((taken, cell) => taken ?? fillFrom(own, cell) ?? fillFrom(keys, cell))
}

function hide(words: Hidden[], language: string, barred: Barred, random: Random): WordSearch {
  const spellings = words.map(({ letters }) => letters.join(''))
  const strays = anyOf([barred, wordFinder(spellings, language)])
  const lengths = words.map(({ letters }) => letters.length)
  const area = ROOM * sum(lengths)
  const longestFirst = words.toSorted((a, b) => b.letters.length - a.letters.length)
  for (let size = Math.max(SMALLEST, Math.ceil(Math.sqrt(area)), ...lengths); ; size++) {
    const grid: Grid = { size, cells: Array.from({ length: size * size }), strays }
    const places = longestFirst.map((word) => place(grid, word, random))
    if (places.includes(null) || !fill(grid, words, language, random)) continue
    const cells = grid.cells.map((cell) => ({ letter: cell?.letter ?? '', inWord: !!cell?.of }))
    return {
      rows: Array.from({ length: size }, (_, row) => cells.slice(row * size, (row + 1) * size)),
      words: words.flatMap((word) => places[longestFirst.indexOf(word)] ?? []),
    }
  }
}

/** As few grids as will hold the words, each with about as many. */
export function wordSearches(
  words: string[],
  language: string,
  barred: Barred,
  random: Random,
): WordSearch[] {
  const grids = Math.ceil(words.length / WORDS_PER_GRID)
  const perGrid = Math.ceil(words.length / grids)
  return Array.from({ length: grids }, (_, grid) => {
    const hidden = words
      .slice(grid * perGrid, (grid + 1) * perGrid)
      .map((word) => ({ word, letters: lettersOf(word, language) }))
    return hide(hidden, language, barred, random)
  })
}
