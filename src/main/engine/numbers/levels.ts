import { message, type Message } from '#catalogue/message'
import { LEVELS, type Level, type NumberChoice } from '#contract/numbers'
import { endsOf, isCounting, type Range } from '#contract/range'
import { ok, refuse, type Result } from '#contract/result'
import type { Span } from '#contract/review'
import { checkRange, WIDEST } from './range'
import { sizeOf } from './solver/halving'
import { LIE_LIMIT } from './solver/one-lie'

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
  return refuse('too-wide', message('range.too-wide-for-lie', { most: LIE_LIMIT }))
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

export function rangeOf(level: Level | 'custom', choice: NumberChoice): Result<Range> {
  if (level !== 'custom') return ok(NUMBER_LEVELS[level].range)
  return choice.range ? checkRange(choice.range) : refuse('bad-range', message('range.missing'))
}

/** What a round is played on, in words. */
export function subtitleOf(level: Level | 'custom', range: Range, oneLie: boolean): Message {
  if (isCounting(range)) return numberChartName(numberChart(level, oneLie))
  const ends = message('range', endsOf(range))
  const name = range.step ? message('range.in-steps', { range: ends, step: range.step }) : ends
  return oneLie ? message('level.with-lie', { level: name }) : name
}
