import { erasePlayer } from '../../storage/erase'
import { deviceOf } from '../../storage/profile'
import type { World } from '../world'
import { endMatch } from './in-progress'

/** Takes the player's own records too. Their rows on the leaderboards stay. */
export function removePlayer(world: World, id: string): void {
  const { profile } = world
  if (profile.match.all().some((row) => row.players.includes(id))) endMatch(world)
  erasePlayer(profile, id)
  const { playerId, ...device } = deviceOf(profile)
  if (playerId === id) profile.device.put(device)
}
