import type { SafeStep } from '#contract/games/crack-safe'
import { SAFES } from '#contract/safe'
import type { Habit } from '../../core/training/habits'
import { GOOD_FROM, isSamey, MANY } from './coach/advice'

function isWeak({ skill }: SafeStep): boolean {
  return skill < GOOD_FROM
}

/** Those that one glance rules out: a row had no peg at all, or had a peg for every place. */
function deadSymbols({ position }: SafeStep): string[] {
  const { places, symbols } = SAFES[position.level]
  return [...symbols].filter((symbol) =>
    position.history.some(
      ({ guess, exact, near }) => exact + near === (guess.includes(symbol) ? 0 : places),
    ),
  )
}

function usesDeadSymbol(step: SafeStep): boolean {
  return deadSymbols(step).some((symbol) => step.guess.includes(symbol))
}

// A try that cannot be the combination may be the best there is, so only a weak one shows a habit.
export const habits: Habit<'crack-safe'>[] = [
  {
    id: 'dead-symbols',
    from: 0.3,
    shows: (step) => (deadSymbols(step).length > 0 ? isWeak(step) && usesDeadSymbol(step) : null),
  },
  {
    id: 'earlier-rows',
    from: 0.3,
    shows: (step, at) =>
      at < 2 || usesDeadSymbol(step) ? null : step.mistake && step.overlooked !== undefined,
  },
  {
    id: 'one-symbol',
    from: 0.3,
    shows: (step) =>
      SAFES[step.position.level].repeats && step.before >= MANY
        ? isWeak(step) && isSamey(step.guess)
        : null,
  },
]
