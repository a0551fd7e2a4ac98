import type { Span } from '#contract/review'
import { formatNumber } from '../state/text.svelte'

// How many characters of labels fit side by side.
const ROOM = 64

function size({ min, max }: Span): number {
  return max - min + 1
}

function labelsThatFit({ max }: Span): number {
  return Math.floor(ROOM / Math.max(2, formatNumber(max).length + (max > 99 ? 1 : 0)))
}

/** Whether each number of the stretch has room for a box of its own. */
export function fitsInBoxes(shown: Span): boolean {
  return size(shown) <= labelsThatFit(shown)
}

/** The stretch to draw: what is still possible, with some of what is ruled out around it. */
export function zoomTo(range: Span, possible: Span): Span {
  if (fitsInBoxes(range)) return range
  const fewest = Math.min(12, labelsThatFit(range))
  const margin = Math.max(Math.floor(size(possible) / 3), Math.floor((fewest - size(possible)) / 2))
  return {
    min: Math.max(range.min, possible.min - margin),
    max: Math.min(range.max, possible.max + margin),
  }
}

/** Round numbers to label the stretch with. */
export function ticksOf(shown: Span): number[] {
  const rough = size(shown) / Math.min(10, labelsThatFit(shown) + 1)
  const power = 10 ** Math.floor(Math.log10(Math.max(1, rough)))
  const step = fitsInBoxes(shown)
    ? 1
    : power * ([1, 2, 5].find((each) => each * power >= rough) ?? 10)
  const first = Math.ceil(shown.min / step)
  return Array.from(
    { length: Math.floor(shown.max / step) - first + 1 },
    (_, at) => (first + at) * step,
  )
}

/** Where a number's left edge lies, from 0 to 100. */
export function percentAlong(shown: Span, value: number): number {
  return (100 * (value - shown.min)) / size(shown)
}
