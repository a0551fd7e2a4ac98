import { message, type Message } from '#catalogue/message'
import { SAFE_LEVELS, type SafeLevel } from '#contract/safe'
import type { Rival } from '#contract/statistics'
import { sum } from '../core/arrays'

import spreads from './strategies/spreads.json' with { type: 'json' }

export const USUAL_LEVEL: SafeLevel = 'classic'

/** How many secrets the computer's strategy finds with each number of tries. */
export const SPREADS: Record<SafeLevel, number[]> = spreads

/** The share of all combinations that the computer finds with each number of tries. */
export function perfectShares(level: SafeLevel): number[] {
  const spread = SPREADS[level]
  const secrets = sum(spread)
  return spread.map((count) => count / secrets)
}

/** Nobody knows the best strategy for the large safe. */
export function rival(chart: string): Rival {
  return chart === 'large' ? 'computer' : 'perfect'
}

/** A level's chart in the statistics has the level's id. */
export function levelName(id: string): Message {
  return message(`safe.level.${SAFE_LEVELS.find((level) => level === id) ?? USUAL_LEVEL}`)
}
