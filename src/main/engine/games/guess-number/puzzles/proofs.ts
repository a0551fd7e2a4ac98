import { message, type Message } from '#catalogue/message'
import type { Span } from '#contract/review'
import type { Reason } from '#contract/training'
import type { Puzzle } from '../../../core/training/puzzle'
import { middleOf, narrow, sizeOf, type Answered } from '../../../numbers/solver/halving'
import { countIn, isFalseOf, stillPossible } from '../../../numbers/solver/one-lie'
import { skillOf } from '../coach/grading'
import { quote } from '../coach/lie-advice'
import { REAL_CHOICE } from '../habits'

// Each of these makes a puzzle of some answers, or gives null if they have no one solution.

export type Proof = (range: Span, rows: Answered[]) => Puzzle<'guess-number'> | null

/** More guesses than this tie for the best in most ranges, and then none is the answer. */
const MOST_TIES = 3

/** The strictest of the answers that point one way. */
function strictest(rows: Answered[], answer: Answered['answer']): Answered | undefined {
  const sorted = rows.filter((row) => row.answer === answer).sort((a, b) => a.guess - b.guess)
  return sorted.at(answer === 'higher' ? -1 : 0)
}

/** How the true answers close in from below and from above. */
function bounds(rows: Answered[], lie?: Answered): Reason[] {
  const truths = rows.filter((row) => row !== lie)
  return (['higher', 'lower'] as const).flatMap((side) => {
    const row = strictest(truths, side)
    if (!row) return []
    const bound = row.guess + (side === 'higher' ? 1 : -1)
    const sentence = message(`puzzle.bound-${side}`, { said: quote(row), bound })
    return { sentences: [sentence], rows: [rows.indexOf(row)] }
  })
}

function numberLabel(number: number): Message {
  return message('puzzle.number', { number })
}

export const onlyNumber: Proof = (range, rows) => {
  const left = rows.reduce(narrow, range)
  if (sizeOf(left) !== 1 || left.min === middleOf(range)) return null
  return {
    kind: 'only-number',
    question: message('puzzle.only-number'),
    board: { range, rows, asks: 'number' },
    answers: [String(left.min)],
    label: numberLabel(left.min),
    reasoning: bounds(rows),
  }
}

export const middle: Proof = (range, rows) => {
  const span = rows.reduce(narrow, range)
  const best = middleOf(span)
  const isBest = (guess: number): boolean => skillOf({ span, lives: null }, guess) === 100
  const ties = [1, -1, 2, -2].map((off) => best + off).filter(isBest)
  if (sizeOf(span) < REAL_CHOICE || ties.length >= MOST_TIES || isBest(middleOf(range))) return null
  const sides = { guess: best, below: best - span.min, above: span.max - best }
  return {
    kind: 'middle',
    question: message('puzzle.middle'),
    board: { range, rows, asks: 'number' },
    answers: [String(best), ...ties.map(String)],
    label: numberLabel(best),
    reasoning: [
      ...bounds(rows),
      { sentences: [message('puzzle.middle-is', { ...span, ...sides })] },
    ],
  }
}

/** The answer that is false of every number that fits, and how two others give it away. */
function findLie(range: Span, rows: Answered[]): { lie: Answered; reasoning: Reason[] } | null {
  const fitting = stillPossible(range, rows)
  const lie = rows.find((row) => fitting.every(({ min }) => isFalseOf(min, row)))
  if (!lie || fitting.length === 0) return null
  const clashing = rows.filter((row) => sizeOf([lie, row].reduce(narrow, range)) === 0)
  if (clashing.length < 2) return null
  const clashes = clashing.slice(0, 2).map((row): Reason => {
    const pair = { first: quote(lie), second: quote(row) }
    return {
      sentences: [message('puzzle.clash', pair)],
      rows: [rows.indexOf(lie), rows.indexOf(row)],
    }
  })
  const sentences = [message('puzzle.in-both', { said: quote(lie) })]
  return { lie, reasoning: [...clashes, { sentences, rows: [rows.indexOf(lie)] }] }
}

export const theLie: Proof = (range, rows) => {
  const found = findLie(range, rows)
  // The first and the last answer are what someone picks without looking.
  if (!found || found.lie === rows[0] || found.lie === rows.at(-1)) return null
  return {
    kind: 'lie',
    question: message('puzzle.lie'),
    board: { range, rows, asks: 'row' },
    answers: [String(found.lie.guess)],
    label: quote(found.lie),
    reasoning: found.reasoning,
  }
}

export const despiteLie: Proof = (range, rows) => {
  const found = findLie(range, rows)
  const fitting = stillPossible(range, rows)
  const number = fitting[0]?.min ?? 0
  if (!found || countIn(fitting) !== 1 || number === middleOf(range)) return null
  if (sizeOf(rows.filter((row) => row !== found.lie).reduce(narrow, range)) !== 1) return null
  return {
    kind: 'despite-lie',
    question: message('puzzle.despite-lie'),
    board: { range, rows, asks: 'number' },
    answers: [String(number)],
    label: numberLabel(number),
    reasoning: [...found.reasoning, ...bounds(rows, found.lie)],
  }
}
