import { forgetForUndo } from './backup/undo'
import type { Profile } from './profile'
import { PERSONAL } from './tables'

/**
 * Takes a player out of every table, and out of what a restore has kept for its undo. The commit that
 * saves this also erases them from the copies in `version-1/` and `damaged/`.
 */
export function erasePlayer(profile: Profile, playerId: string): void {
  for (const table of PERSONAL) profile[table].within(playerId).clear()
  forgetForUndo(profile, playerId)
}
