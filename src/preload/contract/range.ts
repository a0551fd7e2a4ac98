import * as v from 'valibot'
import { MOST_DECIMALS, writeFraction, type Numeral } from '../catalogue/numeral'
import type { Span } from './review'
import { integer } from './schemas'

// Every number of a round is a whole count of its range's steps, from zero: with a step of 1/8,
// three is 3/8. So rules, solvers and coaches are exact, and only reading and showing convert.

export const LARGEST_DENOMINATOR = 1000

const positive = v.pipe(integer, v.minValue(1))

export const stepSchema = v.pipe(
  v.object({
    numerator: positive,
    denominator: positive,
    written: v.picklist(['decimal', 'fraction']),
  }),
  v.check(({ denominator, written }) =>
    written === 'decimal'
      ? 10 ** MOST_DECIMALS % denominator === 0
      : denominator <= LARGEST_DENOMINATOR,
  ),
)

/** Without a step, it goes up in ones. */
export const rangeSchema = v.object({ min: integer, max: integer, step: v.optional(stepSchema) })
export type Range = v.InferOutput<typeof rangeSchema>

export const ONE: Numeral = { numerator: 1, denominator: 1, written: 'decimal' }

/** Whether it holds only the numbers that one counts with, each of them its own count of steps. */
export function isCounting({ min, step }: Range): boolean {
  return min >= 0 && !step
}

/** The number that lies so many steps from zero. */
export function numeralAt({ step }: Pick<Range, 'step'>, steps: number): Numeral | number {
  if (!step && steps >= 0) return steps
  const { numerator, ...rest } = step ?? ONE
  return { ...rest, numerator: numerator * steps }
}

/** The ends of a range, or of a part of it, as the values of a message. */
export function endsOf(
  range: Range,
  { min, max }: Span = range,
): Record<'min' | 'max', Numeral | number> {
  return { min: numeralAt(range, min), max: numeralAt(range, max) }
}

/** The same number for whoever does not know the range: −3, 0.25 or '3/8'. It reads back as a guess. */
export function valueAt({ step = ONE }: Pick<Range, 'step'>, steps: number): number | string {
  const numerator = step.numerator * steps
  return step.written === 'fraction'
    ? writeFraction({ ...step, numerator })
    : numerator / step.denominator
}
