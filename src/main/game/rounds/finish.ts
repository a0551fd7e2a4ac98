import { summaryOf, viewOf } from '../../engine/round'
import type { Game } from '../game'
import { recordTry } from '../lists/tries'
import { recordDaily } from '../occasions/daily'
import { recordTurn, turnScore } from '../occasions/match'
import { broadcastHousehold } from '../players/household'
import { ratingEarned } from '../players/rating'
import { boardOf } from '../scores/ranked'
import { enterScore } from '../scores/scores'
import { gradeInBackground } from '../statistics/grading'
import { logRound } from '../statistics/log'
import type { ActiveRound } from './active-round'

/** Enters a finished round in the player's own records. */
export function recordRound(game: Game, active: ActiveRound): void {
  logRound(game, active)
  recordTry(game, active)
  gradeInBackground(game, active.playerId)
}

/** Gives a finished round, or a run against the clock, what it has earned. */
export function award(game: Game, active: ActiveRound): ActiveRound {
  const { round, clock } = active
  const { score, helped } = summaryOf(round)
  const performance = {
    guesses: clock?.guesses ?? viewOf(round).guesses,
    score: clock?.solved ?? (helped ? 0 : (turnScore(game, active) ?? score)),
    timeMs: Math.round(active.elapsedMs),
  }
  const earned = clock ? clock.solved > 0 : viewOf(round).status === 'won'
  const board = boardOf(active)
  const best = board && earned ? enterScore(game, active, board, performance) : undefined

  recordDaily(game, active)
  recordTurn(game, active, performance.score)
  const rating = ratingEarned(game, active)
  if (rating) void game.afterPaint().then(() => broadcastHousehold(game))
  return { ...active, outcome: { score: performance.score, best, rating, signed: false } }
}
