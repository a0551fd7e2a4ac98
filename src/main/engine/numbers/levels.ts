import { message, type Message } from '#catalogue/message'
import { LEVELS, type Level, type NumberChoice } from '#contract/numbers'
import { ok, refuse, type Result } from '#contract/result'
import type { Span } from '#contract/review'
import { readNumber } from './read-number'
import { sizeOf } from './solver/halving'
import { LIE_LIMIT } from './solver/one-lie'

export const WIDEST: Span = { min: 0, max: 4_294_967_295 }

export const NUMBER_LEVELS: Record<Level, { range: Span; difficulty?: number }> = {
  baby: { range: { min: 1, max: 10 }, difficulty: 1 },
  classic: { range: { min: 1, max: 31 } },
  intermediate: { range: { min: 1, max: 100 }, difficulty: 2 },
  advanced: { range: { min: 1, max: 1000 }, difficulty: 3 },
  nostradamus: { range: WIDEST, difficulty: 4 },
}

export function levelName(level: Level | 'custom'): Message {
  return message(`level.${level}`)
}

export function allowsLie(range: Span): boolean {
  return sizeOf(range) <= LIE_LIMIT
}

export function tooWideForLie(): Result<never> {
  return refuse('too-wide', message('think-number.too-wide', { most: LIE_LIMIT }))
}

export function numberChart(level: Level | 'custom', oneLie: boolean): string {
  return oneLie ? `${level}/lie` : level
}

export function numberChartName(chart: string): Message {
  const [id, lie] = chart.split('/')
  const level = levelName(LEVELS.find((known) => known === id) ?? 'custom')
  return lie ? message('level.with-lie', { level }) : level
}

/** Null where the level has no hardcore. */
export function hardcoreLives(level: Level | 'custom'): number | null {
  const difficulty = level === 'custom' ? undefined : NUMBER_LEVELS[level].difficulty
  return difficulty === undefined ? null : 10 - 3 * (difficulty - 1)
}

export function contains({ min, max }: Span, value: number): boolean {
  return min <= value && value <= max
}

function checkRange(range: Span): Result<Span> {
  if (!contains(WIDEST, range.min) || !contains(WIDEST, range.max)) {
    return refuse('bad-range', message('range.too-wide', WIDEST))
  }
  if (range.min > range.max) return refuse('bad-range', message('range.backwards'))
  return ok(range)
}

export function rangeOf(level: Level | 'custom', choice: NumberChoice): Result<Span> {
  if (level !== 'custom') return ok(NUMBER_LEVELS[level].range)
  return choice.range ? checkRange(choice.range) : refuse('bad-range', message('range.missing'))
}

export function readRange(from: string, to: string): Result<Span> {
  const min = readNumber(from)
  if (!min.ok) return min
  const max = readNumber(to)
  return max.ok ? checkRange({ min: min.value, max: max.value }) : max
}

/** Reads a typed number that has to lie in a range. */
export function readNumberIn(range: Span, text: string): Result<number> {
  const number = readNumber(text)
  if (!number.ok || contains(range, number.value)) return number
  const side = number.value < range.min ? 'small' : 'big'
  return refuse('out-of-range', message(`number.too-${side}`, range))
}
