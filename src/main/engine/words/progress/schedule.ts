import { Rating, type Grade } from 'ts-fsrs'
import { spacedBy } from '../../core/spacing'
import { isClean, isMastered, isWrittenWhole, type Try } from './mastery'

// One short step: a word that has steps to climb comes back within the same sitting.
const schedule = spacedBy({
  learning_steps: ['2m'],
  relearning_steps: ['2m'],
  maximum_interval: 180,
})

/** A child's answer grades itself. */
function gradeOf(latest: Try, isWhole: boolean): Grade {
  if (!isClean(latest)) return Rating.Again
  return isWhole ? Rating.Good : Rating.Hard
}

/** When a word should come back, in milliseconds since 1970. Its tries come oldest first. */
export function dueTime(tries: Try[]): number {
  const due = schedule(
    tries.map((attempt, place) => ({
      at: attempt.at,
      grade: gradeOf(attempt, isWrittenWhole(tries.slice(0, place + 1))),
    })),
  )
  if (isMastered(tries)) return due
  // The next day is the first on which it can be mastered.
  return Math.min(due, new Date(tries.at(-1)?.at ?? 0).setHours(24, 0, 0, 0))
}
