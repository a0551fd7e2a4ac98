import type { ModeName } from '#contract/setup'
import type { Step } from '#contract/review'
import type { Evidence, HabitId, HabitView } from '#contract/training'

export interface Habit<Mode extends ModeName = ModeName> {
  id: HabitId<Mode>
  /** The share of its chances from which it counts as a habit. */
  from: number
  /** Whether a guess, counted from 0, showed it. Null where it could not have. */
  shows(step: Step<Mode>, at: number): boolean | null
}

const ROUNDS = 10
const FEWEST_SHOWN = 4

function sum(rounds: Evidence[]): Evidence {
  return {
    shown: rounds.reduce((total, { shown }) => total + shown, 0),
    chances: rounds.reduce((total, { chances }) => total + chances, 0),
  }
}

const shareOf = ({ shown, chances }: Evidence): number => shown / chances

/** Judges a habit by the last ten rounds that could show it. The rounds come oldest first. */
export function judgeHabit({ id, from }: Habit, all: Evidence[]): HabitView | null {
  const rounds = all.filter(({ chances }) => chances > 0)
  const endingAt = (last: number): Evidence =>
    sum(rounds.slice(Math.max(0, last + 1 - ROUNDS), last + 1))
  const isHabit = (evidence: Evidence): boolean =>
    evidence.shown >= FEWEST_SHOWN && shareOf(evidence) >= from
  const lately = endingAt(rounds.length - 1)
  if (isHabit(lately)) return { id, lately }

  // The good news is told for thirty rounds, and only of a habit that is well and truly gone.
  const [before] = [...rounds.keys()]
    .slice(-3 * ROUNDS)
    .map(endingAt)
    .filter(isHabit)
    .sort((a, b) => shareOf(b) - shareOf(a) || b.chances - a.chances)
  if (!before) return null
  return shareOf(lately) < from / 2 ? { id, lately, before } : { id, lately }
}
