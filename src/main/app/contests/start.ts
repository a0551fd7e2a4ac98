import type { Result } from '#contract/result'
import type { RoundView } from '#contract/round'
import type { ModeName, Setup } from '#contract/setup'
import { GAMES } from '../../engine/games'
import type { ActiveRound } from '../active-round'
import { abandonRound } from '../play/abandon'
import { clockRound } from '../play/clock'
import { dealRound } from '../play/dealer'
import { begin } from '../play/play'
import { currentPlayerId } from '../players/players'
import { optionsOf } from '../players/settings'
import type { World } from '../world'
import { dailyRound } from './daily'

function roundFor(world: World, setup: Setup): Promise<Result<ActiveRound>> {
  const playerId = currentPlayerId(world.profile)
  if ('daily' in setup && setup.daily) return dailyRound(world, playerId, setup)
  if ('clock' in setup && setup.clock) return clockRound(world, playerId, setup)
  return dealRound(world, playerId, setup)
}

/** The new round is dealt first, so that a refused start loses nothing. */
export async function startRound(world: World, setup: Setup): Promise<Result<RoundView>> {
  const dealt = await roundFor(world, setup)
  if (dealt.ok) abandonRound(world)
  return begin(world, dealt)
}

export function startGame(world: World, mode: ModeName): Promise<Result<RoundView>> {
  return startRound(world, GAMES[mode].options(optionsOf(world)).setup)
}
