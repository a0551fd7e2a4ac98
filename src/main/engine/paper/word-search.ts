import type { WordSearch } from '#contract/paper'
import { pick, shuffled, type Random } from '../random'
import { spell } from '../words/alphabet/spelling'

const WORDS_PER_GRID = 20
const SMALLEST = 8
const LONGEST_WORD = 20
/** Cells for each letter of the words, which leaves about half of the grid to hide them in. */
const ROOM = 2
// Never backwards, since the sheet is there to teach the spelling.
const STEPS = [
  [0, 1],
  [1, 0],
  [1, 1],
] as const
const VOWEL = /^[aeiouyæøœıаеиоуыэюяієαεηιουω]/iu

interface Hidden {
  word: string
  letters: string[]
}

function lettersOf(word: string, language: string): string[] {
  return spell(word, language).flatMap(({ glyph, key }) => (key === null ? [] : glyph))
}

export function isSearchable(word: string, language: string): boolean {
  const { length } = lettersOf(word, language)
  return length > 1 && length <= LONGEST_WORD
}

/** Writes a word at some free place, across others where they share a letter. */
function place(
  cells: (string | undefined)[],
  size: number,
  { word, letters }: Hidden,
  random: Random,
): WordSearch['words'][number] | null {
  for (const [down, across] of shuffled(STEPS, random)) {
    for (const start of shuffled([...cells.keys()], random)) {
      const [row, column] = [Math.floor(start / size), start % size]
      const to: [number, number] = [
        row + down * (letters.length - 1),
        column + across * (letters.length - 1),
      ]
      const cellOf = (at: number): number => start + at * (down * size + across)
      if (Math.max(...to) >= size) continue
      if (!letters.every((letter, at) => (cells[cellOf(at)] ?? letter) === letter)) continue
      letters.forEach((letter, at) => (cells[cellOf(at)] = letter))
      return { word, from: [row, column], to }
    }
  }
  return null
}

function hide(words: Hidden[], size: number, random: Random): WordSearch {
  const cells = Array<string | undefined>(size * size).fill(undefined)
  const longestFirst = words.toSorted((a, b) => b.letters.length - a.letters.length)
  const places = longestFirst.map((word) => place(cells, size, word, random))
  if (places.includes(null)) return hide(words, size + 1, random)

  // The words' own letters give none away, and without vowels they are unlikely to spell a rude one.
  const own = words.flatMap(({ letters }) => letters)
  const consonants = own.filter((letter) => !VOWEL.test(letter.normalize('NFD')))
  const filler = consonants.length > 0 ? consonants : own
  const filled = cells.map((letter) => ({
    letter: letter ?? pick(filler, random),
    inWord: letter !== undefined,
  }))
  return {
    rows: Array.from({ length: size }, (_, row) => filled.slice(row * size, (row + 1) * size)),
    words: words.flatMap((word) => places[longestFirst.indexOf(word)] ?? []),
  }
}

/** As few grids as will hold the words, each with about as many. */
export function wordSearches(words: string[], language: string, random: Random): WordSearch[] {
  const grids = Math.ceil(words.length / WORDS_PER_GRID)
  const perGrid = Math.ceil(words.length / grids)
  return Array.from({ length: grids }, (_, grid) => {
    const hidden = words
      .slice(grid * perGrid, (grid + 1) * perGrid)
      .map((word) => ({ word, letters: lettersOf(word, language) }))
    const lengths = hidden.map(({ letters }) => letters.length)
    const area = ROOM * lengths.reduce((sum, length) => sum + length)
    return hide(hidden, Math.max(SMALLEST, Math.ceil(Math.sqrt(area)), ...lengths), random)
  })
}
