import { createEmptyCard, fsrs, Rating } from 'ts-fsrs'

// A puzzle that went wrong again comes back in a later set, not in the very next one.
const scheduler = fsrs({ learning_steps: ['10m'], relearning_steps: ['10m'] })

/** When a mistake should be served again, in milliseconds since 1970. A new one is due at once. */
export function nextServing(answers: { at: string; right: boolean }[]): number {
  let card = createEmptyCard(new Date(0))
  for (const { at, right } of answers.toSorted((a, b) => Date.parse(a.at) - Date.parse(b.at))) {
    card = scheduler.next(card, new Date(at), right ? Rating.Good : Rating.Again).card
  }
  return card.due.getTime()
}
