import * as v from 'valibot'
import { message } from '#catalogue/message'
import type { GuessNumberSetup } from '#contract/games/guess-number'
import { count } from '#contract/schemas'
import type { Learning } from '../../core/learning'
import {
  answersSchema,
  mixUpsIn,
  standingOf,
  withAnswers,
  type Answered,
} from '../../core/recognition'
import type { Puzzle } from './deal'
import { mayLie, type State } from './rules'

/** Each range comes twice: with the numbers that are ruled out fading, and then without. */
const LESSONS = (
  [
    { level: 'baby', max: 10 },
    { level: 'custom', max: 20 },
    { level: 'intermediate', max: 100 },
  ] as const
).flatMap((range) => [true, false].map((fades) => ({ ...range, fades })))
type Lesson = (typeof LESSONS)[number]

export const ROUNDS_TO_PASS = 4
/** After so many rounds running with a slip, the fading is needed after all. */
const SLIPS_TO_GO_BACK = 3
const LEAST_GUESSES = 3
const RIGHT_TO_KNOW = 2

const countingSchema = v.object({
  /** How many lessons are passed. */
  at: count,
  /** Of rounds that followed the arrows, in the lesson in hand: the present run and the best. */
  run: count,
  best: count,
  /** How many rounds running did not. */
  slips: count,
  numbers: answersSchema,
})
export type Counting = v.InferOutput<typeof countingSchema>

/** Whether the range is left to the game. */
export function grows({ beginner, daily, clock, secret }: GuessNumberSetup): boolean {
  return Boolean(beginner) && !daily && !clock && secret === undefined
}

/** The last lesson goes on for good. */
function lessonFor({ at }: Counting): Lesson {
  return LESSONS[Math.min(at, LESSONS.length - 1)] as Lesson
}

export function beginnersRange(counting: Counting): Pick<Puzzle, 'level' | 'range' | 'fades'> {
  const { level, max, fades } = lessonFor(counting)
  return { level, range: { min: 1, max }, fades }
}

/** In any round but a beginner's, the board shows what is ruled out. */
export function isPlayedAs(state: State, { max, fades }: { max: number; fades: boolean }): boolean {
  const { range } = state
  const isItsRange = range.min === 1 && range.max === max && !range.step
  return isItsRange && (state.fades ?? true) === fades && !mayLie(state)
}

/** Undefined for a lucky find, and for counting along one by one, which takes no comparing. */
export function followedTheArrows({
  status,
  history,
  hintedAt,
  revealedAt,
}: State): boolean | undefined {
  const isHelped = hintedAt !== null || revealedAt !== null
  if (status !== 'won' || isHelped || history.some(({ ruledOut }) => ruledOut)) return false
  const jumps = history.some(
    ({ guess }, at) => Math.abs(guess - (history[at - 1]?.guess ?? guess)) > 1,
  )
  return (history.length >= LEAST_GUESSES && jumps) || undefined
}

/** A guess on the wrong side of an earlier one has taken the two in the wrong order. */
function answersIn(state: State): Answered[] {
  const isRight = state.fades === false && followedTheArrows(state)
  return state.history.flatMap(({ guess }, at) => {
    if (isRight) return { wanted: String(guess), chosen: String(guess) }
    const passed = state.history
      .slice(0, at)
      .findLast((turn) => turn.answer === (guess < turn.guess ? 'higher' : 'lower'))
    return passed ? { wanted: String(guess), chosen: String(passed.guess) } : []
  })
}

export const learning: Learning<State, Counting> = {
  schema: countingSchema,
  nothing: { at: 0, run: 0, best: 0, slips: 0, numbers: {} },
  after(before, state) {
    if (!isPlayedAs(state, lessonFor(before))) return before
    const counting = { ...before, numbers: withAnswers(before.numbers, answersIn(state)) }
    const followed = followedTheArrows(state)
    if (followed === undefined || before.at === LESSONS.length) return counting
    const run = followed ? before.run + 1 : 0
    const slips = followed ? 0 : before.slips + 1
    const goTo = (at: number): Counting => ({ ...counting, at, run: 0, best: 0, slips: 0 })
    if (run === ROUNDS_TO_PASS) return goTo(before.at + 1)
    if (slips === SLIPS_TO_GO_BACK && !lessonFor(before).fades) return goTo(before.at - 1)
    return { ...counting, run, slips, best: Math.max(before.best, run) }
  },
  path(counting) {
    const { at, best, numbers } = counting
    const isDone = at === LESSONS.length
    const passedUpTo = LESSONS.slice(0, at).findLast(({ fades }) => !fades)?.max ?? 0
    return {
      lessons: LESSONS.map(({ max, fades }) => ({
        name: message(fades ? 'lesson.numbers' : 'lesson.numbers-alone', { max }),
        examples: [],
      })),
      at,
      stars: isDone ? ROUNDS_TO_PASS : best,
      goal: ROUNDS_TO_PASS,
      next: isDone
        ? message('path.numbers-done')
        : message('path.numbers-next', { count: ROUNDS_TO_PASS }),
      signs: Array.from({ length: lessonFor(counting).max }, (_, place) => {
        const text = String(place + 1)
        const isPassed = place < passedUpTo && (numbers[text]?.at(-1) ?? text) === text
        return { text, standing: isPassed ? 'known' : standingOf(numbers, text, RIGHT_TO_KNOW) }
      }),
      mixUps: mixUpsIn(numbers),
    }
  },
}
