import * as v from 'valibot'
import { message } from '#catalogue/message'
import { commonFactor, MOST_DECIMALS, type Numeral } from '#catalogue/numeral'
import { endsOf, LARGEST_DENOMINATOR, ONE, stepSchema, type Range } from '#contract/range'
import { ok, refuse, type Result } from '#contract/result'
import type { Span } from '#contract/review'
import { readExactly, readNumber, type Typed } from './read-number'
import { sizeOf } from './solver/halving'

export const WIDEST: Span = { min: 0, max: 4_294_967_295 }
const BOUNDS: Span = { min: -WIDEST.max, max: WIDEST.max }

export function contains({ min, max }: Span, value: number): boolean {
  return min <= value && value <= max
}

export function checkRange(range: Range): Result<Range> {
  const { min, max, step = ONE } = range
  const values = [min, max, 1].map((steps) => (steps * step.numerator) / step.denominator)
  if (!values.every((value) => contains(BOUNDS, value))) {
    return refuse('bad-range', message('range.too-wide', endsOf(BOUNDS)))
  }
  if (min > max) return refuse('bad-range', message('range.backwards'))
  if (sizeOf(range) > sizeOf(WIDEST)) {
    return refuse('bad-range', message('range.too-many', { most: sizeOf(WIDEST) }))
  }
  return ok(range)
}

/** How many steps from zero a number lies, rounded down, and whether it falls between two. */
function stepsTo(number: Typed, step: Numeral): { steps: number; isBetween: boolean } {
  const above = number.numerator * BigInt(step.denominator)
  const below = number.denominator * BigInt(step.numerator)
  const rest = above % below
  return { steps: Number(above / below - (rest < 0n ? 1n : 0n)), isBetween: rest !== 0n }
}

function tooFine(): Result<never> {
  const limits = { places: MOST_DECIMALS, denominator: LARGEST_DENOMINATOR }
  return refuse('bad-range', message('range.too-fine', limits))
}

/** The step that was typed, or else the smallest part that the ends are written in. */
function stepOf(from: Typed, to: Typed, typed?: Typed): Result<Numeral> {
  const parts = (typed ? [typed] : [from, to]).map(({ denominator }) => Number(denominator))
  const [first = 1, second = 1] = parts
  const top = Number(typed?.numerator ?? 1)
  if (top <= 0) return refuse('bad-range', message('range.no-step'))
  if (!Number.isSafeInteger(first * second)) return tooFine()
  if (!Number.isSafeInteger(top))
    return refuse('bad-range', message('range.too-wide', endsOf(BOUNDS)))

  const bottom = (first * second) / commonFactor(first, second)
  const factor = commonFactor(top, bottom)
  const denominator = bottom / factor
  const isFraction = (typed ? [typed] : [from, to]).some(({ written }) => written === 'fraction')
  const written = isFraction && denominator > 1 ? 'fraction' : 'decimal'
  const step = { numerator: top / factor, denominator, written }
  return v.is(stepSchema, step) ? ok(step) : tooFine()
}

/** Reads a range as it is typed. A mark that is a decimal one in any field is so in all. */
export function readRange(fromText: string, toText: string, stepText = ''): Result<Range> {
  const marks = [fromText, toText, stepText]
    .map((text) => readExactly(text))
    .map((read) => (read.ok && read.value.mark) || '')
    .join('')
  const from = readExactly(fromText, marks)
  if (!from.ok) return from
  const to = readExactly(toText, marks)
  if (!to.ok) return to
  const typedStep = stepText.trim() === '' ? ok(undefined) : readExactly(stepText, marks)
  if (!typedStep.ok) return typedStep
  const read = stepOf(from.value, to.value, typedStep.value)
  if (!read.ok) return read

  const step = read.value
  const [min, max] = [stepsTo(from.value, step), stepsTo(to.value, step)]
  if (min.isBetween || max.isBetween)
    return refuse('bad-range', message('range.off-step', { step }))
  const isOne = step.numerator === step.denominator
  return checkRange({ min: min.steps, max: max.steps, ...(!isOne && { step }) })
}

/**
 * A stored guess must mean the same in any language, so the range alone decides what 1,250 is: over
 * a thousand if it reaches that far and has no thousandths.
 */
function readSteps(
  { min, max, step = ONE }: Range,
  text: string,
): Result<ReturnType<typeof stepsTo>> {
  const { numerator, denominator } = step
  const whole = readNumber(text)
  if (denominator === 1 && !whole.ok) return whole
  const isInReach = whole.ok && contains({ min, max }, (whole.value * denominator) / numerator)
  const groups = denominator === 1 || (isInReach && 100 % denominator === 0)
  const number = readExactly(text, groups ? '' : '.,')
  if (number.ok) return ok(stepsTo(number.value, step))
  const { code } = number.error
  return ['mixed', 'not-a-number'].includes(code)
    ? refuse(code, message('number.like', { number: step }))
    : number
}

/** Reads a typed number that has to be one of a range's, as its count of steps. */
export function readNumberIn(range: Range, text: string): Result<number> {
  const read = readSteps(range, text)
  if (!read.ok) return read
  const { steps, isBetween } = read.value
  const around = { min: steps, max: steps + Number(isBetween) }
  if (around.min < range.min || around.max > range.max) {
    const side = steps < range.min ? 'small' : 'big'
    return refuse('out-of-range', message(`number.too-${side}`, endsOf(range)))
  }
  if (!isBetween) return ok(steps)
  const values = { ...endsOf(range, around), step: range.step ?? ONE }
  return refuse('between-steps', message('number.between', values))
}
