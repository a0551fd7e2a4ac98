import type { FittingSpan } from '#contract/numbers'
import type { Span } from '#contract/review'
import { narrow, sizeOf, type Answered } from './halving'
import { bestRank, fewestGuesses, type Field, type Memo } from './lie-search'

// The keeper may give one false "higher" or "lower" but must own up to a hit, so a number once
// guessed is out.

/** The most numbers that the search is quick enough for. */
export const LIE_LIMIT = 1000

/** At index n, the most numbers that n guesses can search. A test checks it against the search. */
const REACH = [0, 1, 2, 3, 5, 9, 15, 25, 43, 75, 133, 235, 423, 767]

/** The most guesses that perfect play ever needs. */
export function parWithLie(size: number): number {
  return REACH.filter((most) => most < size).length
}

/** The numbers that still fit, in ascending order. Empty once a second lie is certain. */
export function stillPossible(span: Span, answers: readonly Answered[]): FittingSpan[] {
  return stretchesBetweenGuesses(span, answers).flatMap((stretch) => {
    const lies = answers.filter((answered) => isFalseOf(stretch.min, answered)).length
    return lies === 0 || lies === 1 ? [{ ...stretch, lies }] : []
  })
}

/** The same in a round with or without a lie. */
export function fittingSpans(
  span: Span,
  answers: readonly Answered[],
  oneLie: boolean,
): FittingSpan[] {
  if (oneLie) return stillPossible(span, answers)
  const truthful = answers.reduce(narrow, span)
  return sizeOf(truthful) > 0 ? [{ ...truthful, lies: 0 }] : []
}

/** The one number that is left once the secret is found. */
export function foundAt(secret: number): FittingSpan[] {
  return [{ min: secret, max: secret, lies: 0 }]
}

export function countIn(spans: readonly Span[]): number {
  return spans.reduce((sum, span) => sum + sizeOf(span), 0)
}

/** From the lowest number that fits to the highest. */
export function boundsOf(spans: readonly Span[]): Span {
  return {
    min: Math.min(...spans.map(({ min }) => min)),
    max: Math.max(...spans.map(({ max }) => max)),
  }
}

/** A number that still fits and is optimal in the worst case. Throws if nothing fits. */
export function guessDespiteLie(
  span: Span,
  answers: readonly Answered[],
  memo: Memo = new Map(),
): number {
  const spans = stillPossible(span, answers)
  return numberAt(bestRank(fieldOf(spans), memo), spans)
}

/** The fewest guesses that are sure to find one of these numbers. */
export function guessesNeeded(spans: readonly FittingSpan[], memo: Memo): number {
  return fewestGuesses(fieldOf(spans), memo)
}

function numberAt(rank: number, [first, ...rest]: Span[]): number {
  if (!first) throw new RangeError('No number fits these answers with only one lie.')
  return rank < sizeOf(first) ? first.min + rank : numberAt(rank - sizeOf(first), rest)
}

/** Every answer says the same of all the numbers in one stretch. */
function stretchesBetweenGuesses({ min, max }: Span, answers: readonly Answered[]): Span[] {
  const cuts = answers
    .map(({ guess }) => guess)
    .filter((guess) => min <= guess && guess <= max)
    .sort((a, b) => a - b)
  return [min - 1, ...cuts]
    .map((cut, index) => ({ min: cut + 1, max: (cuts[index] ?? max + 1) - 1 }))
    .filter((stretch) => sizeOf(stretch) > 0)
}

export function isFalseOf(secret: number, { guess, answer }: Answered): boolean {
  return answer === 'higher' ? secret < guess : secret > guess
}

function fieldOf(spans: readonly FittingSpan[]): Field {
  const field = { below: 0, truthful: 0, above: 0 }
  for (const span of spans) {
    if (span.lies === 0) field.truthful += sizeOf(span)
    else if (field.truthful === 0) field.below += sizeOf(span)
    else field.above += sizeOf(span)
  }
  return field
}
