import { message } from '#catalogue/message'
import type { PupilChanges } from '#contract/class'
import { ok, refuse, type Result } from '#contract/result'
import { sendOverview } from '../players/overview'
import { findPlayer, playersOf, unknownPlayer, updatePlayer } from '../players/players'
import { setStage } from '../players/stage'
import { removePlayer } from '../records/remove-player'
import type { World } from '../world'
import { copyOf, rememberErased } from './classes'
import { groupFrom } from './register-names'

export function changePupils(
  world: World,
  ids: string[],
  { group, stage }: PupilChanges,
): Result<null> {
  if (!ids.every((id) => findPlayer(world.profile, id))) return unknownPlayer()
  for (const id of ids) {
    if (group !== undefined) updatePlayer(world, id, { group: groupFrom(group) ?? '' })
    if (stage) setStage(world, id, stage)
  }
  sendOverview(world)
  return ok(null)
}

export function deletePupils(world: World, ids: string[]): Result<null> {
  if (!ids.every((id) => findPlayer(world.profile, id))) return unknownPlayer()
  if (playersOf(world.profile).every(({ id }) => ids.includes(id))) {
    return refuse('last-player', message('player.last'))
  }
  for (const player of playersOf(world.profile).filter(({ id }) => ids.includes(id))) {
    removePlayer(world, player.id)
    if (!copyOf(world.profile, player)) rememberErased(world.profile, player)
  }
  sendOverview(world)
  return ok(null)
}
