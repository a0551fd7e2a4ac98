import * as v from 'valibot'
import type { Review, Step } from '../review'
import { count, id } from '../schemas'
import { HABITS, type TrainingPuzzle, type TrainingVerdict, type TrainingView } from '../training'
import { call, typed } from './call'

export const trainingCalls = {
  review: call('anyone', id).gives<Review>(),
  /** Grades another guess at one step of a finished round. */
  retryMove: call('anyone', id, count, typed).gives<Step>(),
  training: call('anyone').gives<TrainingView>(),
  /** A set of one-guess puzzles. With a habit, a drill for it. */
  startTraining: call('player', v.optional(v.picklist(HABITS))).gives<TrainingPuzzle[]>(),
  answerTraining: call('player', count, typed).gives<TrainingVerdict>(),
}
