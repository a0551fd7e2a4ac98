import { message } from '#catalogue/message'
import { ok, refuse, type Result } from '#contract/result'
import type { RoundView } from '#contract/round'
import { readInitials } from '../../engine/core/names'
import type { Action } from '../../storage/profile'
import type { ActiveRound } from '../active-round'
import { sendOverview } from '../players/overview'
import { updatePlayer } from '../players/players'
import { activeRound, setActiveRound } from '../records/in-progress'
import { reachesDisk, type World } from '../world'
import { roundView } from './view'

type Awarded = ActiveRound & Required<Pick<ActiveRound, 'outcome'>>

function putInitials(world: World, typed: string): Result<Awarded> {
  const { scores } = world.profile
  const active = activeRound(world)
  const row = active && scores.get(active.roundId)
  if (!row || !active.outcome) return refuse('not-qualified', message('score.not-qualified'))
  if (active.outcome.signed) return refuse('already-signed', message('score.already-signed'))
  const initials = readInitials(typed)
  if (!initials.ok) return initials

  scores.put({ ...row, initials: initials.value, signedAt: world.now().toISOString() })
  updatePlayer(world, active.playerId, { initials: initials.value })
  sendOverview(world)
  return ok({ ...active, outcome: active.outcome })
}

/** The score can still be signed afterwards. */
export function draftInitials(world: World, typed: string): Result<RoundView> {
  const active = putInitials(world, typed)
  return active.ok ? ok(roundView(world, active.value)) : active
}

/** Initials that cannot be saved yet stay on the leaderboard, as the score itself does. */
export async function signScore(
  world: World,
  action: Action,
  typed: string,
): Promise<Result<RoundView>> {
  const active = putInitials(world, typed)
  if (!active.ok) return active
  const signed = { ...active.value, outcome: { ...active.value.outcome, signed: true } }
  setActiveRound(world, signed)
  if (await reachesDisk(world, action)) return ok(roundView(world, signed))
  setActiveRound(world, active.value)
  return refuse('not-saved', message('score.not-saved'))
}
