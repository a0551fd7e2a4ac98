import { message } from '#catalogue/message'
import type { TestScore } from '#contract/progress'
import { groupBy } from '../../core/arrays'
import type { Dated } from './dating'
import type { Try } from './mastery'

export type Answer = Dated<Try> & Required<Pick<Try, 'test'>>

/** The answers of each sitting of a test, from a player's tries at its list. All are oldest first. */
export function sittingsIn(tries: Try[]): Answer[][] {
  const answers = tries.filter((each): each is Answer => each.test !== undefined)
  const sittings = groupBy(answers, ({ test }) => test.sitting)
  return [...sittings.values()].map((own) => own.sort((a, b) => a.test.place - b.test.place))
}

export function isFinished(answers: Answer[]): boolean {
  return answers.some(({ test }) => test.place === test.size - 1)
}

/** The answers of a test count for nothing until it is finished, or any tally would give their marks away. */
export function marked<Each extends Try>(tries: Each[]): Each[] {
  const unmarked = new Set<Try>(
    sittingsIn(tries)
      .filter((answers) => !isFinished(answers))
      .flat(),
  )
  return tries.filter((each) => !unmarked.has(each))
}

export function scoresIn(tries: Try[]): Dated<TestScore>[] {
  return sittingsIn(tries).map((answers, before) => {
    const { at, until, test } = answers.at(-1) as Answer
    const progress = { count: answers.length, total: test.size }
    return {
      at,
      ...(until && { until }),
      size: test.size,
      answered: answers.length,
      ...(isFinished(answers) && { right: answers.filter(({ right }) => right).length }),
      notes: [
        !isFinished(answers) && message('spelling-test.answered', progress),
        before > 0 && message('spelling-test.sitting', { number: before + 1 }),
        test.go > 0 && message('spelling-test.interrupted'),
      ].filter((note) => note !== false),
    }
  })
}
