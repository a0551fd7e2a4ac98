import {
  SAFES,
  type Pegs,
  type SafeAnswer,
  type SafeLevel,
  type SafePosition,
} from '#contract/safe'
import { MARKS } from '#contract/marks'
import { marksFor } from '../deduction/marks'
import { after, opening, type Position, type Space } from '../deduction/space'
import { symmetryOf } from './symmetry'

/** A level's combinations, numbered in the order of their symbols, for the deduction core. */
export interface SafeSpace extends Space {
  textOf(combination: number): string
  numberOf(text: string): number
  /** Which of the level's symbols is at a place. Both count from 0. */
  symbolAt(combination: number, place: number): number
  answerOf(answer: SafeAnswer): number
}

const SHRINK: Record<SafeLevel, number> = { small: 7, classic: 9.5, digits: 8, large: 11 }

function bitCount(bits: number): number {
  const pairs = bits - ((bits >> 1) & 0x55555555)
  const nibbles = (pairs & 0x33333333) + ((pairs >> 2) & 0x33333333)
  return Math.imul((nibbles + (nibbles >> 4)) & 0x0f0f0f0f, 0x01010101) >> 24
}

/** Every combination in rising order, with four bits for each place and the first place highest. */
function listCombinations(level: SafeLevel): Int32Array {
  const { places, symbols, repeats } = SAFES[level]
  const packed: number[] = []
  const extend = (start: number, used: number, left: number): void => {
    if (left === 0) return void packed.push(start)
    for (let symbol = 0; symbol < symbols.length; symbol++)
      if (repeats || !(used & (1 << symbol)))
        extend((start << 4) | symbol, used | (1 << symbol), left - 1)
  }
  extend(0, 0, places)
  return new Int32Array(packed)
}

function build(level: SafeLevel): SafeSpace {
  const { places, symbols } = SAFES[level]
  const packed = listCombinations(level)
  // A bit for each symbol's first, second and third use, and in `often` for its fourth and fifth.
  const uses = new Int32Array(packed.length)
  const often = new Int32Array(packed.length)
  packed.forEach((combination, at) => {
    for (let place = 0; place < places; place++) {
      const symbol = (combination >> (4 * place)) & 15
      const [few, many] = [uses[at] as number, often[at] as number]
      const before = bitCount(few & (7 << (3 * symbol))) + bitCount(many & (7 << (3 * symbol)))
      if (before < 3) uses[at] = few | (1 << (3 * symbol + before))
      else often[at] = many | (1 << (3 * symbol + before - 3))
    }
  })

  const answerOf = ({ exact, near }: Pegs): number => exact * (places + 1) + near
  return {
    secrets: packed.length,
    guesses: packed.length,
    answers: places * (places + 1) + 1,
    found: answerOf({ exact: places, near: 0 }),
    shrink: SHRINK[level],
    answer(guess, secret) {
      let differing = (packed[guess] as number) ^ (packed[secret] as number)
      differing |= differing >> 2
      differing = (differing | (differing >> 1)) & 0x11111
      const exact = places - ((Math.imul(differing, 0x11111) >> 16) & 15)
      const many = (often[guess] as number) & (often[secret] as number)
      const shared = bitCount((uses[guess] as number) & (uses[secret] as number))
      return exact * places + shared + (many && bitCount(many))
    },
    choices: symmetryOf(SAFES[level], packed),
    textOf: (combination) =>
      (packed[combination] as number)
        .toString(16)
        .padStart(places, '0')
        .replace(/./g, (symbol) => symbols.charAt(Number(symbol))),
    numberOf: (text) =>
      packed.indexOf([...text].reduce((all, symbol) => (all << 4) | symbols.indexOf(symbol), 0)),
    symbolAt: (combination, place) =>
      ((packed[combination] as number) >> (4 * (places - 1 - place))) & 15,
    answerOf,
  }
}

/** The same combinations, with an answer for each place. It is quick enough only for a small safe. */
function markedByPlace(plain: SafeSpace, places: number): SafeSpace {
  const answerOf = ({ marks = [] }: Pick<SafeAnswer, 'marks'>): number =>
    marks.reduce((answer, mark) => answer * MARKS.length + MARKS.indexOf(mark), 0)
  const texts = Array.from({ length: plain.secrets }, (_, at) => plain.textOf(at))
  const table = texts.flatMap((guess) =>
    texts.map((secret) => answerOf({ marks: marksFor(guess, secret) })),
  )
  return {
    ...plain,
    answers: MARKS.length ** places,
    found: 0,
    answer: (guess, secret) => table[guess * texts.length + secret] as number,
    // Of two alike symbols the left one is marked first, so places cannot change about.
    choices: undefined,
    answerOf,
  }
}

const spaces: Partial<Record<string, SafeSpace>> = {}

/** Built when a level is first played. */
export function spaceOf(level: SafeLevel, byPlace = false): SafeSpace {
  if (!byPlace) return (spaces[level] ??= build(level))
  return (spaces[`${level} by place`] ??= markedByPlace(spaceOf(level), SAFES[level].places))
}

/** The combinations that agree with every row. */
export function positionOf({ level, byPlace, history }: SafePosition): Position {
  const space = spaceOf(level, byPlace)
  return history.reduce(
    (position, row) => after(space, position, space.numberOf(row.guess), space.answerOf(row)),
    opening(space),
  )
}
