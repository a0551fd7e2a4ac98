import { message } from '#catalogue/message'
import { refuse, type Result } from '#contract/result'
import type { RoundView } from '#contract/round'
import type { ModeName, Setup } from '#contract/setup'
import { dailySetup, GAMES } from '../../engine/games'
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
function replaceWith(world: World, dealt: Result<ActiveRound>): Result<RoundView> {
  if (dealt.ok) abandonRound(world)
  return begin(world, dealt)
}

export async function startRound(world: World, setup: Setup): Promise<Result<RoundView>> {
  return replaceWith(world, await roundFor(world, setup))
}

export async function startDaily(
  world: World,
  mode: ModeName,
  date: string,
): Promise<Result<RoundView>> {
  const { playerId, wordsLanguage } = optionsOf(world)
  const setup = dailySetup(mode, wordsLanguage)
  if (!setup) return refuse('no-daily', message('daily.none'))
  return replaceWith(world, await dailyRound(world, playerId, setup, date))
}

export function startGame(world: World, mode: ModeName): Promise<Result<RoundView>> {
  return startRound(world, GAMES[mode].options(optionsOf(world)).setup)
}
