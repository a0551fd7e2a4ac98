import { ok, refuse, type Result } from '#contract/result'
import type { Setup } from '#contract/setup'
import { apply, tallyOf, viewOf } from '../engine/round'
import { CLOCK_MS } from '../engine/rules'
import type { Game } from './game'
import { namesSecret } from './present'
import { seat } from './seating'
import { settle } from './settle'
import { elapsedOf, type Sitting } from './sitting'

export async function seatAgainstClock(
  game: Game,
  playerId: string,
  setup: Setup,
): Promise<Result<Sitting>> {
  if (namesSecret(setup) || ('missed' in setup && setup.missed)) {
    return refuse('no-clock', 'Against the clock, the computer picks every puzzle.')
  }
  const sitting = await seat(game, playerId, setup)
  return sitting.ok
    ? ok({ ...sitting.value, clock: { solved: 0, guesses: 0, helped: false } })
    : sitting
}

/** Null unless a run is under way. */
export function timeLeft(game: Game, sitting: Sitting | null): number | null {
  if (!sitting?.clock || sitting.runningSince === null) return null
  return CLOCK_MS - elapsedOf(game, sitting)
}

/** Ends the run. The puzzle in hand is shown, and counts neither way. */
export function timeUp(game: Game, sitting: Sitting): Sitting {
  const shown = apply(sitting.round, { type: 'give-up' })
  const round = shown.ok ? shown.value : sitting.round
  return settle(game, { ...sitting, round, elapsedMs: CLOCK_MS, runningSince: null })
}

/** Counts the puzzle just finished, and deals the next without stopping the clock. */
export async function nextPuzzle(
  game: Game,
  sitting: Sitting,
  old: NonNullable<Sitting['clock']>,
): Promise<Sitting> {
  const { status, guesses, secret } = viewOf(sitting.round)
  const won = status === 'won'
  const clock = {
    solved: old.solved + Number(won),
    guesses: old.guesses + guesses,
    helped: old.helped || tallyOf(sitting.round).helped,
    previous: secret === undefined ? undefined : { secret, won },
  }
  const next = await seat(game, sitting.playerId, sitting.round.record.setup)
  if (!next.ok) return timeUp(game, { ...sitting, clock })
  return { ...sitting, roundId: next.value.roundId, round: next.value.round, clock }
}
