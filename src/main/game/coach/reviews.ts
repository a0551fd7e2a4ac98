import { message } from '#catalogue/message'
import { ok, refuse, type Result } from '#contract/result'
import type { NumberStep, Review, WordStep } from '#contract/review'
import { isOver, replay, viewOf, type Round } from '../../engine/round'
import type { Game } from '../game'
import { activeRound } from '../rounds/current'
import { findRound } from '../statistics/statistics'
import { solverOf } from './solver'

function finishedRound(game: Game, roundId: string): Round | undefined {
  const active = activeRound(game)
  if (active?.roundId === roundId && isOver(active.round)) return active.round
  const row = findRound(game, roundId)
  return row && replay(row.record)
}

function noReview(): Result<never> {
  return refuse('no-review', message('round.no-review'))
}

/** The latest review is kept, since grading has usually made it before the player asks. */
export async function reviewOf(
  game: Game,
  roundId: string,
  round?: Round,
): Promise<Result<Review>> {
  if (!round?.mode.coach) return noReview()
  if (game.lastReview?.roundId !== roundId) {
    game.lastReview = { roundId, review: round.mode.coach.review(round.state, solverOf(game)) }
  }
  try {
    return ok(await game.lastReview.review)
  } catch (error) {
    game.lastReview = undefined
    throw error
  }
}

export function review(game: Game, roundId: string): Promise<Result<Review>> {
  return reviewOf(game, roundId, finishedRound(game, roundId))
}

export async function retryMove(
  game: Game,
  roundId: string,
  step: number,
  text: string,
): Promise<Result<NumberStep | WordStep>> {
  const round = finishedRound(game, roundId)
  if (!round?.mode.coach) return noReview()
  if (step >= viewOf(round).guesses) return refuse('no-step', message('round.no-step'))
  return round.mode.coach.retry(round.state, step, text, solverOf(game))
}
