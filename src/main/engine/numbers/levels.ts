import * as v from 'valibot'
import { ok, refuse, type Result } from '#contract/result'
import type { Span } from '#contract/review'
import { LEVELS, type Level, type NumberChoice } from '#contract/setup'
import { formatSpan } from '#contract/wording'
import { span } from '../schemas'
import { readNumber } from './read-number'

export const WIDEST: Span = { min: 0, max: 4_294_967_295 }

export const LEVEL_TABLE: Record<Level, { name: string; range: Span; difficulty?: number }> = {
  baby: { name: 'Baby', range: { min: 1, max: 10 }, difficulty: 1 },
  classic: { name: 'Classic', range: { min: 1, max: 31 } },
  intermediate: { name: 'Intermediate', range: { min: 1, max: 100 }, difficulty: 2 },
  advanced: { name: 'Advanced', range: { min: 1, max: 1000 }, difficulty: 3 },
  nostradamus: { name: 'Nostradamus', range: WIDEST, difficulty: 4 },
}

export const levelSchema = v.picklist([...LEVELS, 'custom'])
export const numberChoiceEntries = { level: v.optional(levelSchema), range: v.optional(span) }

export function levelName(level: Level | 'custom'): string {
  return level === 'custom' ? 'Custom' : LEVEL_TABLE[level].name
}

/** Null where the level has no hardcore. */
export function hardcoreLives(level: Level | 'custom'): number | null {
  const difficulty = level === 'custom' ? undefined : LEVEL_TABLE[level].difficulty
  return difficulty === undefined ? null : 10 - 3 * (difficulty - 1)
}

export function contains({ min, max }: Span, value: number): boolean {
  return min <= value && value <= max
}

function checkRange(range: Span): Result<Span> {
  if (!contains(WIDEST, range.min) || !contains(WIDEST, range.max)) {
    return refuse('bad-range', `A range must lie within ${formatSpan(WIDEST)}.`)
  }
  if (range.min > range.max) return refuse('bad-range', 'Put the smaller number first.')
  return ok(range)
}

export function rangeOf(level: Level | 'custom', choice: NumberChoice): Result<Span> {
  if (level !== 'custom') return ok(LEVEL_TABLE[level].range)
  return choice.range ? checkRange(choice.range) : refuse('bad-range', 'Choose a range first.')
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
  return refuse('out-of-range', `That is too ${side}. The range is ${formatSpan(range)}.`)
}
