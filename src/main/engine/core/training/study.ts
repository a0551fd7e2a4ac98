import * as v from 'valibot'
import type { Review } from '#contract/review'
import { count, id } from '#contract/schemas'
import type { AnyGame } from '../game'

/** What training needs of one round, so that it need not review them all again. */
export const studySchema = v.object({
  mistakes: v.array(v.object({ step: count, habits: v.array(id) })),
  habits: v.record(id, v.object({ shown: count, chances: count })),
})
export type Study = v.InferOutput<typeof studySchema>

export const NO_STUDY: Study = { mistakes: [], habits: {} }

export function studyOf(
  { steps, graded }: Review,
  { habits, showsAnswer }: NonNullable<AnyGame['training']>,
): Study {
  if (!graded) return NO_STUDY
  const mistakes = steps.flatMap((step, at) => {
    if (!step.mistake || showsAnswer?.(step)) return []
    const shown = habits.filter((habit) => habit.shows(step, at)).map((habit) => habit.id)
    return { step: at, habits: shown }
  })
  const evidence = habits.map((habit) => {
    const chances = steps.map(habit.shows).filter((shown) => shown !== null)
    return [habit.id, { shown: chances.filter(Boolean).length, chances: chances.length }]
  })
  return { mistakes, habits: Object.fromEntries(evidence) }
}
