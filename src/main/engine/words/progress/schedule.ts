import { Rating, type Grade } from 'ts-fsrs'
import { spacedBy } from '../../core/spacing'
import { isClean, isMastered, type Try } from './mastery'

// One short step: a word that is not mastered comes back within the same sitting.
const schedule = spacedBy({
  learning_steps: ['2m'],
  relearning_steps: ['2m'],
  maximum_interval: 180,
})

/** A child's answer grades itself. */
function gradeOf(latest: Try, mastered: boolean): Grade {
  if (!isClean(latest)) return Rating.Again
  return mastered ? Rating.Good : Rating.Hard
}

/** When a word should come back, in milliseconds since 1970. Its tries come oldest first. */
export function dueTime(tries: Try[]): number {
  return schedule(
    tries.map((attempt, place) => ({
      at: attempt.at,
      grade: gradeOf(attempt, isMastered(tries.slice(0, place + 1))),
    })),
  )
}
