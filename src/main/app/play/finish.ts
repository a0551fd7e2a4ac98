import { summaryOf, viewOf } from '../../engine/core/round'
import type { ActiveRound } from '../active-round'
import { recordDaily } from '../contests/daily'
import { recordTurn, turnScore } from '../contests/match'
import { recordTry } from '../library/tries'
import { sendOverview } from '../players/overview'
import { logRound } from '../records/log'
import { ratingEarned } from '../records/rating'
import { enterScore, leaderboardOf } from '../records/scores'
import { gradeInBackground } from '../training/grading'
import type { World } from '../world'

/** Enters a finished round in the player's own records. */
export function recordRound(world: World, active: ActiveRound): void {
  logRound(world, active)
  recordTry(world, active)
  gradeInBackground(world, active.playerId)
}

/** Gives a finished round, or a run against the clock, what it has earned. */
export function award(world: World, active: ActiveRound): ActiveRound {
  const { round, clock } = active
  const { score, helped } = summaryOf(round)
  const performance = {
    guesses: clock?.guesses ?? viewOf(round).guesses,
    score: clock?.solved ?? (helped ? 0 : (turnScore(world, active) ?? score)),
    timeMs: Math.round(active.elapsedMs),
  }
  const earned = clock ? clock.solved > 0 : viewOf(round).status === 'won'
  const board = leaderboardOf(active)
  const best = board && earned ? enterScore(world, active, board, performance) : undefined

  recordDaily(world, active)
  recordTurn(world, active, performance.score)
  const rating = ratingEarned(world, active)
  if (rating) void world.afterPaint().then(() => sendOverview(world))
  return { ...active, outcome: { score: performance.score, best, rating, signed: false } }
}
