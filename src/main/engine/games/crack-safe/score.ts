import { PAR_POINTS, SAFES } from '#contract/safe'
import type { RoundSummary } from '../../core/game'
import { evenScoreOf } from '../../core/grades'
import { perfectShares } from '../../safe/levels'
import { ratedAs } from './rating'
import { chartOf, type State } from './rules'

const TEAM_POINTS = { found: 5, placed: 10, opened: 20 }

export function summary(state: State): RoundSummary {
  const { status, level, history, secret, helper, hintedAt } = state
  return {
    score: status === 'won' ? Math.round((PAR_POINTS * SAFES[level].par) / history.length) : 0,
    helped: helper || hintedAt !== null,
    spread: { chart: chartOf(state), unit: 'guesses', count: history.length },
    // The pegs would help anyone who knows how their friend likes to begin.
    trail: history.map(({ guess }) => (guess === secret ? '🔓' : '🔒')).join(''),
    rated: ratedAs(state),
  }
}

export function evenScore({ status, level, history }: State): number {
  return status === 'won' ? evenScoreOf(history.length, perfectShares(level)) : 0
}

/** A row scores for each symbol more than any row before it had found, or had in place. */
export function teamPoints({ history, secret }: State): number[] {
  return history.map(({ guess, exact, near }, at) => {
    const earlier = history.slice(0, at)
    const found = exact + near - Math.max(0, ...earlier.map((row) => row.exact + row.near))
    const placed = exact - Math.max(0, ...earlier.map((row) => row.exact))
    return (
      TEAM_POINTS.found * Math.max(0, found) +
      TEAM_POINTS.placed * Math.max(0, placed) +
      (guess === secret ? TEAM_POINTS.opened : 0)
    )
  })
}
