import { MOST_DECIMALS } from '#catalogue/numeral'
import { ONE, type Range } from '#contract/range'
import type { Span } from '#contract/review'
import { formatAt } from '../../../state/format'

// How many characters of labels fit side by side.
const ROOM = 64
/** 1, 2, 5, 10, 20, 50 and so on. */
const ROUND = Array.from({ length: 16 }, (_, power) =>
  [1, 2, 5].map((digit) => digit * 10 ** power),
).flat()

function size({ min, max }: Span): number {
  return max - min + 1
}

/** The longest labels are near an end, though the last may be a short one, such as 1. */
function labelsThatFit(shown: Range): number {
  const { min, max } = shown
  const room = [min, min + 1, max - 1, max]
    .filter((value) => min <= value && value <= max)
    .map((value) => formatAt(shown, value))
    .map((label) => label.length + (label.replace(/\D/g, '').length > 2 ? 1 : 0))
  return Math.floor(ROOM / Math.max(2, ...room))
}

/** Whether each number of the stretch has room for a box of its own. */
export function fitsInBoxes(shown: Range): boolean {
  return size(shown) <= labelsThatFit(shown)
}

/** The stretch to draw: what is still possible, with some of what is ruled out around it. */
export function zoomTo(range: Range, possible: Span): Range {
  if (fitsInBoxes(range)) return range
  const fewest = Math.min(12, labelsThatFit(range), labelsThatFit({ ...range, ...possible }))
  const margin = Math.max(Math.floor(size(possible) / 3), Math.floor((fewest - size(possible)) / 2))
  return {
    ...range,
    min: Math.max(range.min, possible.min - margin),
    max: Math.min(range.max, possible.max + margin),
  }
}

/** How many steps lie between two labels: so many that the labels are round, such as tenths. */
function strideOf(shown: Range): number {
  if (fitsInBoxes(shown)) return 1
  const least = (size(shown) - 1) / Math.min(10, labelsThatFit(shown) + 1)
  const { numerator, denominator } = shown.step ?? ONE
  const round = ROUND.map(
    (units) => (units * denominator) / (numerator * 10 ** MOST_DECIMALS),
  ).filter((stride) => Number.isInteger(stride) && stride < size(shown) / 2)
  return [...round, ...ROUND].find((stride) => stride >= least) ?? size(shown)
}

/** The numbers to label the stretch with. */
export function ticksOf(shown: Range): number[] {
  const stride = strideOf(shown)
  const first = Math.ceil(shown.min / stride)
  return Array.from(
    { length: Math.floor(shown.max / stride) - first + 1 },
    (_, at) => (first + at) * stride,
  )
}

/** Where a number's left edge lies, from 0 to 100. */
export function percentAlong(shown: Span, value: number): number {
  return (100 * (value - shown.min)) / size(shown)
}
