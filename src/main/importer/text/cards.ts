import { message } from '#catalogue/message'
import { hasLetter } from '../../engine/words/alphabet/letters'
import { differInLanguage, differInScript, languageScores } from '../dictionaries'
import { excerpt, offering, type Settle } from '../doubts'
import { startsWithMarker } from '../table/markers'
import { isHeading } from '../table/parts'
import {
  countWords,
  filledCells,
  isCapitalised,
  mean,
  SAMPLE_ROWS,
  share,
  textOf,
  type Row,
  type Table,
} from '../table/rows'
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
  const offer = offering('reader.cards', ['semicolon', 'line'])
  if (settle({ id: 'cards', guess: 'semicolon', ...offer }) === 'line') return undefined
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

/**
 * Among cards, a lone line is the rest of the clue above if it is longer than any word, if it has a
 * number that no word has, or if an empty line ends each card.
 */
export function joinBrokenClues(table: Table, settle: Settle): Table {
  const sample = table.rows.slice(0, SAMPLE_ROWS)
  const isPair = (row: Row): boolean => filledCells(row).length > 1
  const pairs = sample.filter(isPair)
  if (pairs.length === 0 || table.hasOnlyWords) return table
  const lengths = pairs.map(({ cells }) => countWords(cells[0] ?? '') + 1)
  const fewestWords = Math.max(FEWEST_WORDS_TO_CONTINUE, ...lengths)
  const mayRunOn = table.delimiter === '\t' && pairs.length >= sample.length * 0.4
  const isMarked = (text = ''): boolean =>
    startsWithMarker(text.trim()) || /^\s*\(?[a-e]\) /.test(text)
  const areWordsMarked = pairs.some(({ cells }) => isMarked(`${cells[0]} `))
  const blocks = blocksOf(sample)
  const areBlocks =
    blocks.length > 1 &&
    blocks.every(([first, ...rest]) => first && isPair(first) && !rest.some(isPair))
  const isRest = (row: Row, [text = '', other] = filledCells(row)): boolean =>
    other === undefined &&
    !isHeading(row) &&
    (areBlocks ||
      (isMarked(text)
        ? !areWordsMarked && pairs.length > 1
        : mayRunOn &&
          countWords(text) >= fewestWords &&
          !(row === table.rows.at(-1) && /^\p{Lu}.*[.!]$/u.test(text))))

  const rows: Row[] = []
  for (const [at, row] of table.rows.entries()) {
    const above = rows.at(-1)
    if (above && table.rows[at - 1]?.line === row.line - 1 && isRest(row) && isPair(above)) {
      const clue = `${above.cells.at(-1)}\n${textOf(row)}`
      rows[rows.length - 1] = { ...above, cells: above.cells.with(-1, clue) }
    } else rows.push(row)
  }
  if (rows.length === table.rows.length) return table
  const chosen = settle({
    id: 'lines',
    guess: 'join',
    ...offering('reader.lines', ['join', 'keep']),
  })
  return chosen === 'join' ? { ...table, rows } : table
}

/** The stretches between empty lines. */
function blocksOf(rows: Row[]): Row[][] {
  const blocks: Row[][] = []
  for (const [at, row] of rows.entries()) {
    if (rows[at - 1]?.line === row.line - 1) blocks.at(-1)?.push(row)
    else blocks.push([row])
  }
  return blocks
}

/** Cards copied from a web page have the word on one line, and its clue on the next. */
export function pairLines(table: Table, settle: Settle): Table {
  const { rows } = table
  if (rows.length < 4 || rows.some((row) => filledCells(row).length > 1)) return table
  const lines = rows.filter((row) => !isHeading(row))
  const blocks = blocksOf(lines)
  const isInBlocks = blocks.length > 1 && blocks.every((block, at) => block.length > 1 || at === 0)
  const inTwos = (start: number): Row[][] =>
    lines.slice(0, -1).flatMap((_, at) => (at % 2 === start ? [lines.slice(at, at + 2)] : []))
  // An odd line is a title at the top, or else a word without its clue at the end.
  const ways = [
    ...(isInBlocks ? [blocks.filter(({ length }) => length > 1)] : []),
    inTwos(lines.length % 2 === 1 && lines.slice(0, 1).map(textOf).some(isCapitalised) ? 1 : 0),
  ]
  const signs = ways.map(signOfCards)
  const at = signs.findIndex(Boolean)
  const cards = ways.at(at) ?? []
  const [word = '', text = ''] = cards[0]?.map((row) => excerpt(textOf(row))) ?? []
  const chosen = settle({
    id: 'pairs',
    guess: at < 0 ? 'words' : 'clues',
    ...offering('reader.pairs', ['words', 'clues']),
    unsure: signs[at] === 'likely' && {
      sentence: message('reader.unsure.clue', { word, text }),
      instead: ['words'],
    },
  })
  if (chosen === 'words') return table
  const clues = new Map(cards.map(([first, ...rest]) => [first, rest.map(textOf).join('\n')]))
  const taken = new Set(cards.flatMap((card) => card.slice(1)))
  const paired = rows
    .filter((row) => !taken.has(row))
    .map((row) => (clues.has(row) ? { ...row, cells: [textOf(row), clues.get(row) ?? ''] } : row))
  return { rows: paired, isPaired: true }
}

/** Whether the first lines of these cards are of another kind than the lines after them. */
function signOfCards(all: Row[][]): 'sure' | 'likely' | undefined {
  const cards = all.slice(0, SAMPLE_ROWS).map((card) => card.map(textOf))
  if (cards.length < 2 || share(cards.flat(), hasLetter) < 0.9) return undefined
  const words = cards.map(([first = '']) => first)
  const clues = cards.flatMap((card) => card.slice(1))
  const isExplained = ([word = '', ...rest]: string[]): boolean =>
    countWords(word.replace(/^\d+[.)] /, '')) < 3 &&
    rest.every((line) => countWords(line) > (isCapitalised(line) && !isCapitalised(word) ? 1 : 2))
  if (share(cards, isExplained) > 0.7 && mean(clues, countWords) > mean(words, countWords) * 2) {
    return cards.length > 2 ? 'sure' : 'likely'
  }
  if (clues.length > cards.length) return undefined
  if (cards.length < 3) return differInScript(words, clues) ? 'likely' : undefined
  const difference = differInLanguage(words, clues)
  // Three rare words in a row of six are no great chance.
  const isChance =
    cards.length < 4 && ![words, clues].some((side) => languageScores(side)[0]?.score === 1)
  return difference === 'likely' && isChance ? undefined : difference
}
