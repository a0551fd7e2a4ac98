import type { Handlers } from '#contract/bridge'
import type { trainingCalls } from '#contract/calls/training'
import { ok } from '#contract/result'
import { ratingView } from '../../engine/core/rating'
import { findPlayer, unknownPlayer } from '../players/players'
import type { World } from '../world'
import { puzzleRating } from './answers'
import { retryMove, review } from './reviews'
import { answerTraining, puzzleSheet, startTraining, trainingView } from './training'

export function trainingHandlers(world: World): Handlers<keyof typeof trainingCalls> {
  const { inTurn } = world
  return {
    review: (roundId) => review(world, roundId),
    retryMove: (roundId, step, text) => retryMove(world, roundId, step, text),
    training: () => inTurn(() => trainingView(world)),
    puzzleRating: (playerId) =>
      inTurn(() =>
        findPlayer(world.profile, playerId)
          ? ok(ratingView(puzzleRating(world, playerId)))
          : unknownPlayer(),
      ),
    startTraining: (focus) => inTurn(() => startTraining(world, focus)),
    puzzleSheet: (level) => inTurn(() => puzzleSheet(world, level)),
    answerTraining: (...args) => inTurn(() => answerTraining(world, ...args)),
  }
}
