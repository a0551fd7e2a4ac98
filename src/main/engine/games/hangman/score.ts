import { ratingKey } from './options'
import type { RoundSummary } from '../../core/game'
import type { Puzzle } from './puzzle'
import { hiddenKeys, isHinted, missesOf, type State } from './rules'

export const SCORING = { winPoints: 40, lifePoints: 10, boldPoints: 5, cluePercent: 25 }

/** The percentage of the score that taking the clue costs. */
export function clueCost({ freeClue }: Puzzle): number {
  return freeClue ? 0 : SCORING.cluePercent
}

/** The word's length plays no part, so that players in a match can be compared. */
export function scoreOf(state: State): number {
  if (state.status !== 'won') return 0
  const { lives, multiplier } = state.puzzle
  const points =
    SCORING.winPoints +
    SCORING.lifePoints * (lives - missesOf(state)) +
    SCORING.boldPoints * new Set(hiddenKeys(state)).size
  const kept = state.clueTakenAt === undefined ? 100 : 100 - clueCost(state.puzzle)
  return Math.round((points * multiplier * kept) / 100)
}

/** Out of 100 for a win by letters without a miss, whatever the level and the lives. */
export function evenScore(state: State): number {
  const { lives, multiplier } = state.puzzle
  const flawless = multiplier * (SCORING.winPoints + SCORING.lifePoints * lives)
  return Math.round((100 * scoreOf(state)) / flawless)
}

const TEAM_POINTS = { blank: 10, finish: 20 }

export function teamPoints({ turns, status }: State): number[] {
  return turns.map(({ found }, at) => {
    const finished = status === 'won' && at === turns.length - 1
    return TEAM_POINTS.blank * found + (finished ? TEAM_POINTS.finish : 0)
  })
}

/** A hint spoils a win, but does not excuse a loss. */
export function ratedAs(state: State): RoundSummary['rated'] {
  const { puzzle, status, categoryFrom } = state
  if (puzzle.rating === undefined || (isHinted(state) && status === 'won')) return undefined
  const unasked = categoryFrom === Infinity ? puzzle.ratingWithoutCategory : undefined
  return { key: ratingKey(puzzle.language), puzzle: unasked ?? puzzle.rating }
}
