import { message } from '#catalogue/message'
import { refuse, type Result } from '#contract/result'
import type { RoundView } from '#contract/round'
import type { Setup } from '#contract/setup'
import { decodeChallenge, encodeChallenge } from '../../engine/core/challenge/code'
import { challengeOf } from '../../engine/core/round'
import { GAMES, isByFriend } from '../../engine/games'
import { dealContextFor, dealRound } from '../play/dealer'
import { NOBODY } from '../players/players'
import { barredFor } from '../players/settings'
import { activeRound } from '../records/in-progress'
import type { World } from '../world'
import { startRound } from './start'

function codeOf(world: World, setup: Setup | null): Result<string> {
  return encodeChallenge(
    setup,
    barredFor(world, setup && 'language' in setup ? setup.language : undefined),
  )
}

export async function challengeCode(world: World, setup?: Setup): Promise<Result<string>> {
  if (!setup) {
    const round = activeRound(world)?.round
    return codeOf(world, round ? challengeOf(round) : null)
  }
  if (!isByFriend(setup) || ('daily' in setup && setup.daily)) {
    return refuse('no-secret', message('code.no-secret'))
  }
  // Dealing it proves that the code will be playable.
  const active = await dealRound(world, NOBODY, setup)
  if (!active.ok) return active
  const { game, state } = active.value.round
  return codeOf(world, game.challenge?.(state) ?? null)
}

export async function startChallenge(world: World, code: string): Promise<Result<RoundView>> {
  const setup = decodeChallenge(code)
  if (!setup.ok) return setup
  const completed = await GAMES[setup.value.mode].code?.complete?.(
    setup.value,
    dealContextFor(world, NOBODY),
  )
  return startRound(world, completed ?? setup.value)
}
