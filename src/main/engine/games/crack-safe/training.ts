import type { SafeStep } from '#contract/games/crack-safe'
import { SAFES } from '#contract/safe'
import type { Training } from '../../core/game'
import type { jobs } from './jobs'
import { positionAt, type State } from './rules'
import { GOOD_FROM, isSamey, MANY } from './coach/advice'

/** A fresh puzzle has one answer after so many rows. Where many fit, almost any try would pass. */
const ROWS = 3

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

export const training: Training<'crack-safe', State, typeof jobs> = {
  // A try that cannot be the combination may be the best there is, so only a weak one shows a habit.
  habits: [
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
  ],
  onlyIfPlayed: true,
  // One answer among the large safe's combinations is too much for a puzzle of a few seconds.
  setup: ({ safeLevel }) => ({
    mode: 'crack-safe',
    level: safeLevel === 'large' ? 'classic' : safeLevel,
  }),
  depth: (habit) => (habit === 'one-symbol' ? 1 : ROWS),
  leadIn: (state, { jobs }, random) =>
    jobs.leadIn(positionAt(state), state.secret, ROWS, random(2 ** 30)),
  position: (state, step) => positionAt(state, step),
}
