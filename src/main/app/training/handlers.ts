import type { Handlers } from '#contract/bridge'
import type { trainingCalls } from '#contract/calls/training'
import type { World } from '../world'
import { retryMove, review } from './reviews'
import { answerTraining, puzzleSheet, startTraining, trainingView } from './training'

export function trainingHandlers(world: World): Handlers<keyof typeof trainingCalls> {
  const { inTurn } = world
  return {
    review: (roundId) => review(world, roundId),
    retryMove: (roundId, step, text) => retryMove(world, roundId, step, text),
    training: () => inTurn(() => trainingView(world)),
    startTraining: (focus) => inTurn(() => startTraining(world, focus)),
    puzzleSheet: (level) => inTurn(() => puzzleSheet(world, level)),
    answerTraining: (...args) => inTurn(() => answerTraining(world, ...args)),
  }
}
