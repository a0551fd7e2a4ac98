import { message } from '#catalogue/message'
import { refuse, type Result } from '#contract/result'
import type { RoundView } from '#contract/round'
import type { Setup } from '#contract/setup'
import { decodeChallenge, encodeChallenge } from '../../engine/challenge/code'
import { isByFriend, MODES } from '../../engine/modes'
import { challengeOf } from '../../engine/round'
import type { Game } from '../game'
import { NOBODY } from '../players/players'
import { barredFor } from '../players/settings'
import { activeRound } from '../rounds/current'
import { dealContextFor, dealRound } from '../rounds/dealer'
import { startRound } from '../rounds/play'

function codeOf(game: Game, setup: Setup | null): Result<string> {
  return encodeChallenge(
    setup,
    barredFor(game, setup && 'language' in setup ? setup.language : undefined),
  )
}

export async function challengeCode(game: Game, setup?: Setup): Promise<Result<string>> {
  if (!setup) {
    const round = activeRound(game)?.round
    return codeOf(game, round ? challengeOf(round) : null)
  }
  if (!isByFriend(setup) || ('daily' in setup && setup.daily)) {
    return refuse('no-secret', message('code.no-secret'))
  }
  // Dealing it proves that the code will be playable.
  const active = await dealRound(game, NOBODY, setup)
  if (!active.ok) return active
  const { mode, state } = active.value.round
  return codeOf(game, mode.challenge?.(state) ?? null)
}

export async function startChallenge(
  game: Game,
  code: string,
  atStake?: 'abandon',
): Promise<Result<RoundView>> {
  const setup = decodeChallenge(code)
  if (!setup.ok) return setup
  const completed = await MODES[setup.value.mode].code?.complete?.(
    setup.value,
    dealContextFor(game, NOBODY),
  )
  return startRound(game, completed ?? setup.value, atStake)
}
