// Another computer's results file still holds a pupil who was deleted here.
import type { Archive } from '../../storage/backup/archive'
import { pairPlayers } from '../../storage/backup/people'
import { deviceOf, type Profile } from '../../storage/profile'
import type { PlayerRow } from '../../storage/rows'
import { hashOf } from '../../storage/saved-file'

export function rememberDeleted(profile: Profile, { identities }: PlayerRow): void {
  const device = deviceOf(profile)
  profile.device.put({ ...device, deleted: [...(device.deleted ?? []), ...identities.map(hashOf)] })
}

/** Someone who was deleted by mistake and added again is found by name, and is not left out. */
export function withoutDeleted(profile: Profile, archive: Archive): Archive {
  const deleted = new Set(deviceOf(profile).deleted)
  const incoming = (archive.tables.players?.known ?? []) as PlayerRow[]
  const pairings = pairPlayers(profile.players.all(), incoming, {})
  const known = incoming.filter(
    ({ identities }, at) =>
      (pairings.ok && pairings.value[at]?.present) ||
      !identities.some((identity) => deleted.has(hashOf(identity))),
  )
  return { ...archive, tables: { ...archive.tables, players: { known, foreign: [] } } }
}
