import { aimFor, firstRating, ratingFrom, type Rating } from '../rating'

/** A puzzle's rating is set by its steps of reasoning. */
const SCALE = { none: 700, step: 70 }
const LEVELS = { min: 1, max: 8 }

/** Where a player starts who has answered nothing. */
const FIRST_STEPS = { beginner: 1, other: 3 }
/** A whole set is made before its first answer, so a newcomer's rating must not leap as in a game. */
const FIRST_DEVIATION = 200

export interface Answered {
  steps: number
  right: boolean
  date: string
}

function ratingOf(steps: number): number {
  return SCALE.none + SCALE.step * steps
}

/** The puzzle rating after these answers. It starts where their first puzzle would have suited it. */
export function ratingAfterAnswers(answers: Answered[], beginner: boolean): Rating {
  const steps = answers[0]?.steps ?? FIRST_STEPS[beginner ? 'beginner' : 'other']
  const unplaced = { ...firstRating(0), deviation: FIRST_DEVIATION }
  const first = { ...unplaced, rating: ratingOf(steps) - aimFor(unplaced) }
  return ratingFrom(
    answers.map(({ steps, right, date }) => ({
      puzzle: ratingOf(steps),
      score: Number(right),
      date,
    })),
    first,
  )
}

/** The steps, as a fraction, of a puzzle that the player should get right three times in four. */
export function levelOf(rating: Rating): number {
  const steps = (aimFor(rating) - SCALE.none) / SCALE.step
  return Math.min(LEVELS.max, Math.max(LEVELS.min, steps))
}
