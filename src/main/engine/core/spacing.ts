import { createEmptyCard, fsrs, type Card, type FSRSParameters, type Grade } from 'ts-fsrs'

/**
 * A schedule by FSRS. From the answers so far, oldest first, it says when the question should come
 * back, in milliseconds since 1970. With no answers that is 0.
 */
export function spacedBy(
  parameters: Partial<FSRSParameters>,
): (answers: { at: string; grade: Grade }[]) => number {
  const scheduler = fsrs(parameters)
  return (answers) =>
    answers
      .reduce<Card>(
        (card, { at, grade }) => scheduler.next(card, new Date(at), grade).card,
        createEmptyCard(new Date(0)),
      )
      .due.getTime()
}
