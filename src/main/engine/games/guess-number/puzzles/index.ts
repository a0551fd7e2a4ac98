import { message, type Message } from '#catalogue/message'
import { isCounting } from '#contract/range'
import { ok } from '#contract/result'
import type { Span } from '#contract/review'
import { drawUntil, pick, shuffled, type Random } from '../../../core/random'
import type { Puzzle, PuzzleKind, PuzzleRequest, Puzzles } from '../../../core/training/puzzle'
import { wrongGuesses } from '../../../numbers/board'
import { contains, readNumberIn } from '../../../numbers/range'
import { narrow, sizeOf, type Answered } from '../../../numbers/solver/halving'
import { quote } from '../coach/lie-advice'
import { mayLie, type State } from '../rules'
import { despiteLie, middle, onlyNumber, theLie, type Proof } from './proofs'

const SMALL = { min: 1, max: 10 }
const USUAL = { min: 1, max: 100 }
/** Only where the numbers left are one short of a power of two is one guess better than all others. */
const WITH_ONE_MIDDLE = [7, 15, 31]
/** With fewer answers to choose from, the lie would be found by luck too often. */
const FEWEST_ROWS = 5

/** True answers that leave just `left`, and `spare` more that add nothing. */
function answersLeaving(range: Span, left: Span, spare: number, random: Random): Answered[] {
  const outside = Array.from({ length: sizeOf(range) }, (_, at) => range.min + at).filter(
    (number) => number < left.min - 1 || number > left.max + 1,
  )
  return [left.min - 1, left.max + 1, ...shuffled(outside, random).slice(0, spare)].map(
    (guess) => ({ guess, answer: guess < left.min ? 'higher' : 'lower' }),
  )
}

/** A stretch of that size that touches neither end of the range. */
function somewhereIn(range: Span, size: number, random: Random): Span {
  const min = range.min + 1 + random(sizeOf(range) - size - 1)
  return { min, max: min + size - 1 }
}

/** The third answer from one side is turned round, so that just the two before it clash with it. */
function withLie(left: Span, spare: number, random: Random): Answered[] {
  const rows = answersLeaving(USUAL, left, spare, random)
  const side = pick(['higher', 'lower'] as const, random)
  const [, , lie] = rows
    .filter(({ answer }) => answer === side)
    .sort((a, b) => Math.abs(a.guess - left.min) - Math.abs(b.guess - left.min))
  const turned = side === 'higher' ? 'lower' : 'higher'
  return rows.map((row) => (row === lie ? { ...row, answer: turned } : row))
}

function making(
  proof: Proof,
  draw: (request: PuzzleRequest) => { range: Span; rows: Answered[] },
): PuzzleKind<'guess-number'>['make'] {
  const attempt = (request: PuzzleRequest): ReturnType<Proof> => {
    const { range, rows } = draw(request)
    return proof(range, shuffled(rows, request.random))
  }
  return async (request) => drawUntil(() => attempt(request), Boolean) ?? null
}

const kinds: PuzzleKind<'guess-number'>[] = [
  {
    id: 'only-number',
    steps: { min: 2, max: 2 },
    forBeginners: true,
    drills: ['ruled-out'],
    make: making(onlyNumber, ({ beginner, random }) => {
      const [range, spare] = beginner ? [SMALL, random(2)] : [USUAL, 3 + random(3)]
      return { range, rows: answersLeaving(range, somewhereIn(range, 1, random), spare, random) }
    }),
  },
  {
    id: 'middle',
    steps: { min: 3, max: 3 },
    drills: ['edge'],
    until: 'edge',
    make: making(middle, ({ random }) => {
      const left = somewhereIn(USUAL, pick(WITH_ONE_MIDDLE, random), random)
      return { range: USUAL, rows: answersLeaving(USUAL, left, random(3), random) }
    }),
  },
  {
    id: 'lie',
    steps: { min: 3, max: 3 },
    make: making(theLie, ({ random }) => ({
      range: USUAL,
      rows: withLie(somewhereIn(USUAL, 2 + random(6), random), 4 + random(2), random),
    })),
  },
  {
    id: 'despite-lie',
    steps: { min: 5, max: 5 },
    make: making(despiteLie, ({ random }) => ({
      range: USUAL,
      rows: withLie(somewhereIn(USUAL, 1, random), 4 + random(3), random),
    })),
  },
]

function flawOf({ kind, board }: Puzzle<'guess-number'>, guess: number): Message | undefined {
  const { range, rows, asks } = board
  if (asks === 'row') return undefined
  const against = rows.filter((row) => !contains(narrow(range, row), guess))
  const [first, second] = against.map(quote)
  if (kind === 'despite-lie' && first && second)
    return message('puzzle.two-lies', { guess, first, second })
  if (first) return message('puzzle.ruled-out', { guess, said: first })
  const { min, max } = rows.reduce(narrow, range)
  return message('puzzle.uneven', { guess, below: guess - min, above: max - guess })
}

export const puzzles: Puzzles<'guess-number', State> = {
  kinds,
  async fromRound(state, step) {
    // A puzzle's reasons speak of the next number up or down, as in counting.
    if (!isCounting(state.range)) return null
    const rows = wrongGuesses(state.history).slice(0, step)
    if (!mayLie(state)) return onlyNumber(state.range, rows) ?? middle(state.range, rows)
    // An answer is picked by its guess, so none may have been asked twice.
    const isPlain = new Set(rows.map(({ guess }) => guess)).size === rows.length
    if (!isPlain || rows.length < FEWEST_ROWS) return null
    return despiteLie(state.range, rows) ?? theLie(state.range, rows)
  },
  async read(puzzle, text) {
    const number = readNumberIn(puzzle.board.range, text)
    return number.ok
      ? ok({ answer: String(number.value), flaw: flawOf(puzzle, number.value) })
      : number
  },
}
