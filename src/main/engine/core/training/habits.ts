import type { ModeName } from '#contract/setup'
import type { Step } from '#contract/review'
import type { Evidence, HabitId, HabitView } from '#contract/training'

export interface Habit<Mode extends ModeName = ModeName> {
  id: HabitId<Mode>
  /** The share of one round's chances from which that round shows it. */
  from: number
  /** How many rounds have to show it, if bad luck can make a careful round look the same. */
  inRounds?: number
  /** Whether a guess, counted from 0 among a round's steps, showed it. Null where it could not have. */
  shows(step: Step<Mode>, at: number, steps: Step<Mode>[]): boolean | null
}

// Each round has one vote, however long it was. Only rounds that could show the habit are counted.
const ROUNDS = 10
const NAMED_FROM = { share: 0.4, rounds: 2, guesses: 4 }
/** So many rounds running without it, and a habit has gone. */
const GONE_AFTER = 5
/** The good news is told for this many rounds. */
const REMEMBERED = 30
/** So many chances running without it, and a player has shown that they do not have it. */
const FREE_AFTER = 8

function sum(rounds: Evidence[]): Evidence {
  return {
    shown: rounds.reduce((total, { shown }) => total + shown, 0),
    chances: rounds.reduce((total, { chances }) => total + chances, 0),
  }
}

const shareOf = ({ shown, chances }: Evidence): number => shown / chances

/** The rounds come oldest first. */
export function judgeHabit(habit: Habit, all: Evidence[]): HabitView | null {
  const { id, from, inRounds = NAMED_FROM.rounds } = habit
  const rounds = all.filter(({ chances }) => chances > 0)
  const shows = (round: Evidence): boolean => shareOf(round) >= from
  const endingAt = (last: number): Evidence[] =>
    rounds.slice(Math.max(0, last + 1 - ROUNDS), last + 1)
  const isHabit = (some: Evidence[]): boolean =>
    some.filter(shows).length >= Math.max(inRounds, NAMED_FROM.share * some.length) &&
    sum(some).shown >= NAMED_FROM.guesses

  let worst: Evidence | undefined
  let gone = false
  for (const [last, round] of [...rounds.entries()].slice(-REMEMBERED)) {
    const some = endingAt(last)
    if (shows(round) && isHabit(some)) {
      gone = false
      if (!worst || shareOf(sum(some)) >= shareOf(worst)) worst = sum(some)
    } else if (!some.slice(-GONE_AFTER).some(shows)) gone = true
  }
  if (!worst) return null
  const latest = rounds.slice(-ROUNDS)
  return { id, lately: sum(latest), rounds: latest.map(shows), ...(gone && { before: worst }) }
}

export function isFreeOf({ from }: Habit, rounds: Evidence[]): boolean {
  const last = rounds.findLastIndex((round) => shareOf(round) >= from)
  return sum(rounds.slice(last + 1)).chances >= FREE_AFTER
}
