import * as v from 'valibot'
import { count, id } from '#contract/schemas'
import type { Review } from '#contract/review'
import type { Round } from '../round'
import type { Services } from '../services'

/** Raised when habits or puzzles are judged anew, so that older studies are made again. */
export const EDITION = 2

/** What training needs of one round, so that it need not review them all again. */
export const studySchema = v.object({
  edition: v.optional(count),
  /** Only those that make a puzzle, each with that puzzle's kind. */
  mistakes: v.array(v.object({ step: count, habits: v.array(id), kind: v.optional(id) })),
  habits: v.record(id, v.object({ shown: count, chances: count })),
})
export type Study = v.InferOutput<typeof studySchema>

export const NO_STUDY: Study = { edition: EDITION, mistakes: [], habits: {} }

export async function studyOf(
  { game, state }: Round,
  { steps, graded }: Review,
  services: Services,
): Promise<Study> {
  if (!graded) return NO_STUDY
  const { habits = [], puzzles } = game
  const mistakes: Study['mistakes'] = []
  for (const [at, step] of steps.entries()) {
    const puzzle = step.mistake && (await puzzles?.fromRound(state, at, services))
    if (!puzzle) continue
    const shown = habits.filter((habit) => habit.shows(step, at, steps)).map((habit) => habit.id)
    mistakes.push({ step: at, habits: shown, kind: puzzle.kind })
  }
  const evidence = habits.map((habit) => {
    const chances = steps.map(habit.shows).filter((shown) => shown !== null)
    return [habit.id, { shown: chances.filter(Boolean).length, chances: chances.length }]
  })
  return { edition: EDITION, mistakes, habits: Object.fromEntries(evidence) }
}
