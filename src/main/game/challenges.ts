import { ok, refuse, type Result } from '#contract/result'
import type { Setup } from '#contract/setup'
import { decodeChallenge, encodeChallenge } from '../engine/challenge/code'
import { challengeOf } from '../engine/round'
import { findBuiltIn } from '../words/built-in'
import type { Game } from './game'
import { namesSecret } from './present'
import { seat } from './seating'
import { currentSitting } from './sitting'

export async function challengeCode(game: Game, setup?: Setup): Promise<Result<string>> {
  if (!setup) {
    const round = currentSitting(game)?.round
    return encodeChallenge(round ? challengeOf(round) : null)
  }
  if (!namesSecret(setup) || ('daily' in setup && setup.daily)) {
    return refuse('no-secret', 'Choose a word or a number first.')
  }
  // Dealing it proves that the code will be playable.
  const sitting = await seat(game, '', setup)
  if (!sitting.ok) return sitting
  const { mode, state } = sitting.value.round
  return encodeChallenge(mode.challenge(state))
}

/** A code holds no clue, to stay short. A built-in word gets its own back, and its category. */
export function readChallenge(code: string): Result<Setup> {
  const setup = decodeChallenge(code)
  if (!setup.ok || setup.value.mode !== 'hangman') return setup
  const { word = '', language, evil } = setup.value
  const known = language === 'en' && !evil ? findBuiltIn(word) : undefined
  return ok({ ...setup.value, clue: known?.clue, category: known?.source ?? 'Challenge' })
}
