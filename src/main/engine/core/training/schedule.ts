import { Rating } from 'ts-fsrs'
import { oldestFirst } from '../calendar'
import { spacedBy } from '../spacing'

// A puzzle that went wrong again comes back in a later set, not in the very next one.
const schedule = spacedBy({ learning_steps: ['10m'], relearning_steps: ['10m'] })

/** When a mistake should be served again, in milliseconds since 1970. A new one is due at once. */
export function nextServing(answers: { at: string; right: boolean }[]): number {
  return schedule(
    answers
      .toSorted(oldestFirst)
      .map(({ at, right }) => ({ at, grade: right ? Rating.Good : Rating.Again })),
  )
}
