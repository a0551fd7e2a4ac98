import { ok, refuse, type Result } from '#contract/result'
import type { RoundView } from '#contract/round'
import { readInitials } from '../engine/initials'
import type { Game } from './game'
import { announce, updatePlayer } from './household'
import { present } from './present'
import { currentSitting, keep } from './sitting'

export function signScore(game: Game, typed: string): Result<RoundView> {
  const { scores } = game.profile
  const sitting = currentSitting(game)
  const row = sitting && scores.get(sitting.roundId)
  if (!row || !sitting.outcome)
    return refuse('not-qualified', 'There is no new high score to sign.')
  if (sitting.outcome.signed) return refuse('already-signed', 'That score is already signed.')
  const initials = readInitials(typed)
  if (!initials.ok) return initials

  scores.put({ ...row, initials: initials.value })
  updatePlayer(game, sitting.playerId, { initials: initials.value })
  announce(game)
  if (!scores.save()) return refuse('not-saved', 'Your score is on the board, but not saved yet.')

  const signed = { ...sitting, outcome: { ...sitting.outcome, signed: true } }
  keep(game, signed)
  return ok(present(game, signed))
}
