import * as v from 'valibot'
import type { Review, Step } from '../review'
import { count, id } from '../schemas'
import type { RatingView } from '../statistics'
import {
  FOCUSES,
  SHEET_LEVELS,
  type SheetPuzzle,
  type TrainingPuzzle,
  type TrainingVerdict,
  type TrainingView,
} from '../training'
import { call, typed } from './call'

export const trainingCalls = {
  review: call('anyone', id).gives<Review>(),
  /** Grades another guess at one step of a finished round. */
  retryMove: call('anyone', id, count, typed).gives<Step>(),
  training: call('anyone').gives<TrainingView>(),
  puzzleRating: call('depends', id).gives<RatingView>(),
  /** A set of puzzles. With a habit, a drill for it, and with a game, only that game's. */
  startTraining: call('player', v.optional(v.picklist(FOCUSES))).gives<TrainingPuzzle[]>(),
  answerTraining: call('player', count, typed).gives<TrainingVerdict>(),
  /** A page of new puzzles, with their key. */
  puzzleSheet: call('anyone', v.picklist(SHEET_LEVELS)).gives<SheetPuzzle[]>(),
}
