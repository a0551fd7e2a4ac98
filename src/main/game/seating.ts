import { randomUUID } from 'node:crypto'
import { ok, type Result } from '#contract/result'
import type { Setup } from '#contract/setup'
import { deal } from '../engine/round'
import { suppliesFor } from './dealer'
import type { Game } from './game'
import type { Sitting } from './sitting'

/** Deals a new round to a player. It does not become the current one yet. */
export async function seat(
  game: Game,
  playerId: string,
  setup: Setup,
  day?: number,
): Promise<Result<Sitting>> {
  const round = await deal(setup, suppliesFor(game, playerId, day), game.thinking)
  if (!round.ok) return round
  return ok({
    roundId: randomUUID(),
    playerId,
    round: round.value,
    elapsedMs: 0,
    runningSince: null,
  })
}
