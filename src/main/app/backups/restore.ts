import { message } from '#catalogue/message'
import type { BackupPreview, Matches } from '#contract/backup'
import { ok, refuse, type Result } from '#contract/result'
import { readArchive } from '../../storage/backup/archive'
import { mergeArchive } from '../../storage/backup/merge'
import { lackOfRoom } from '../../storage/backup/people'
import { keepForUndo, rowChanges, undoRestore as undo } from '../../storage/backup/undo'
import { deviceOf } from '../../storage/profile'
import { FIRST_ID } from '../../storage/rows'
import { sendOverview } from '../players/overview'
import { statisticsOf } from '../records/log'
import { removePlayer } from '../records/remove-player'
import type { World } from '../world'
import { previewOf } from './preview'

/** A preview is a restore that is rolled back, so the two cannot differ. */
function merge(
  world: World,
  bytes: Uint8Array,
  matches: Matches,
  keep: boolean,
): Result<BackupPreview> {
  const { profile } = world
  const archive = readArchive(bytes)
  if (!archive.ok) return archive
  const present = profile.players.all()
  const action = profile.begin()
  try {
    const pairings = mergeArchive(profile, archive.value, matches)
    if (!pairings.ok) return pairings
    const changes = rowChanges(action.changes)
    const problem = lackOfRoom(present, pairings.value)
    if (!keep || problem || changes.length === 0) action.rollBack()
    else {
      keepForUndo(profile, changes, world.now())
      // Now, so that nobody's next round has to wait for it.
      for (const { id } of pairings.value) statisticsOf(profile, id)
    }
    if (keep && problem) return refuse('too-many-players', problem)
    const preview = previewOf(archive.value, present, pairings.value, changes)
    return ok({ ...preview, ...(problem && { problem }) })
  } finally {
    action.end()
  }
}

export function previewBackup(
  world: World,
  bytes: Uint8Array,
  matches: Matches = {},
): Result<BackupPreview> {
  return merge(world, bytes, matches, false)
}

export function restoreBackup(
  world: World,
  bytes: Uint8Array,
  matches: Matches = {},
): Result<BackupPreview> {
  const restored = merge(world, bytes, matches, true)
  sendOverview(world)
  return restored
}

/** Takes back the last restore. What has been played or changed since stays. */
export function undoRestore(world: World): Result<null> {
  const { restoredAt, ...device } = deviceOf(world.profile)
  if (!restoredAt) return refuse('nothing-to-undo', message('backup.nothing-to-undo'))
  world.profile.device.put(device)
  for (const id of undo(world.profile, restoredAt)) {
    // That id came with the restore only if the profile was new, and its options were there before.
    const options = id === FIRST_ID ? world.profile.options.within(id).all() : []
    removePlayer(world, id)
    for (const option of options) world.profile.options.put(option)
  }
  sendOverview(world)
  return ok(null)
}
