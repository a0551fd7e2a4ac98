import type { RoundSummary } from '../../core/game'
import { evenScoreOf } from '../../core/grades'
import { numberChart } from '../../numbers/levels'
import { perfectShares, sizeOf } from '../../numbers/solver/halving'
import { reviewNumber } from './coach/coach'
import { playedOf } from './coach/review'
import { mayLie, parOf, type State } from './rules'

export const PAR_SCORE = 100
const TEAM_POINTS = { split: 10, find: 5 }

export function summary(state: State): RoundSummary {
  const { status, history, level, revealedAt, hintedAt } = state
  return {
    score: status === 'won' ? Math.round((PAR_SCORE * parOf(state)) / history.length) : 0,
    helped: revealedAt !== null || hintedAt !== null,
    spread: { chart: numberChart(level, mayLie(state)), unit: 'guesses', count: history.length },
    // Arrows would give the number away to anyone who guesses by halving.
    trail: history.map((turn) => (turn.answer === 'correct' ? '🎯' : '🟦')).join(''),
  }
}

/** Par alone would favour the small ranges. */
export function evenScore({ status, range, history }: State): number {
  return status === 'won' ? evenScoreOf(history.length, perfectShares(sizeOf(range))) : 0
}

/** Which team's turn the hit falls on is mostly luck, so a good split is worth more. */
export function teamPoints(state: State): number[] {
  return reviewNumber(playedOf(state)).steps.map(
    ({ skill, answer }) =>
      Math.round((TEAM_POINTS.split * skill) / 100) + (answer === 'correct' ? TEAM_POINTS.find : 0),
  )
}
