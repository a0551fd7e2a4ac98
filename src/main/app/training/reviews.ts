import { message } from '#catalogue/message'
import { ok, refuse, type Result } from '#contract/result'
import type { Review, Step } from '#contract/review'
import { isOver, replay, type Round } from '../../engine/core/round'
import { servicesOf } from '../library/services'
import { localeOf } from '../players/settings'
import { findRound } from '../records/finished'
import { activeRound } from '../records/in-progress'
import { keptFor, type World } from '../world'

const reviewsOf = keptFor<{ last: { key: string; review: Promise<Review> } }>()

function finishedRound(world: World, roundId: string): Round | undefined {
  const active = activeRound(world)
  if (active?.roundId === roundId && isOver(active.round)) return active.round
  const row = findRound(world, roundId)
  return row && replay(row.record)
}

function noReview(): Result<never> {
  return refuse('no-review', message('round.no-review'))
}

/** The latest review is kept, since grading has usually made it before the player asks. */
export async function reviewOf(
  world: World,
  roundId: string,
  round?: Round,
): Promise<Result<Review>> {
  if (!round?.game.coach) return noReview()
  const kept = reviewsOf(world)
  // The language of the screens bars words of its own.
  const key = `${roundId} ${localeOf(world)}`
  if (kept.last?.key !== key) {
    kept.last = { key, review: round.game.coach.review(round.state, servicesOf(world, round)) }
  }
  try {
    return ok(await kept.last.review)
  } catch (error) {
    kept.last = undefined
    throw error
  }
}

export function review(world: World, roundId: string): Promise<Result<Review>> {
  return reviewOf(world, roundId, finishedRound(world, roundId))
}

export async function retryMove(
  world: World,
  roundId: string,
  step: number,
  text: string,
): Promise<Result<Step>> {
  const round = finishedRound(world, roundId)
  if (!round?.game.coach) return noReview()
  const reviewed = await reviewOf(world, roundId, round)
  if (!reviewed.ok) return reviewed
  if (step >= reviewed.value.steps.length) return refuse('no-step', message('round.no-step'))
  return round.game.coach.retry(round.state, step, text, servicesOf(world, round))
}
