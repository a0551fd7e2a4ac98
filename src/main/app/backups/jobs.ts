// The work on a backup, which runs on a thread of its own.
import { message } from '#catalogue/message'
import type { BackupPreview, Matches } from '#contract/backup'
import { ok, refuse, type Result } from '#contract/result'
import { writeArchive } from '../../storage/backup/archive'
import { inDraft, type Draft } from '../../storage/backup/draft'
import type { BackupJobs, Errand, Report } from '../../storage/backup/errand'
import { mergePlayers, mergeTables } from '../../storage/backup/merge'
import { lackOfRoom, pairPlayers } from '../../storage/backup/people'
import { openBackup, type Tables } from '../../storage/backup/reading'
import { forgetUndo, noteForUndo, rowChanges, undoChanges } from '../../storage/backup/undo'
import { erasePlayer } from '../../storage/erase'
import { FIRST_ID, type PlayerRow } from '../../storage/rows'
import { statisticsOf } from '../records/log'
import { addToTally, newTally, previewOf, type Tally } from './preview'

/** How much of the time goes on checking the rows. */
const CHECKING = { trial: 0.5, kept: 0.15 }
// The rest is the main thread's commit.
const MERGED = 0.95

/** A preview is a restore whose changes are dropped, so the two cannot differ. */
function merge(
  { profile, advance, release }: Draft,
  kind: keyof typeof CHECKING,
  tally: Tally,
  bytes: Uint8Array,
  matches: Matches,
): Result<BackupPreview> {
  const opened = openBackup(bytes, (share) => advance(share * CHECKING[kind]))
  if (!opened.ok) return opened
  const backup = opened.value
  // Merging a class file or results as a backup would undo all that keeps a class its teacher's.
  if (backup.label !== undefined) return refuse('wrong-file', message('backup.is-class-file'))
  const common = backup.common()
  const present = profile.players.all()
  const pairings = pairPlayers(present, (common.players?.known ?? []) as PlayerRow[], matches)
  if (!pairings.ok) return pairings
  const problem = lackOfRoom(present, pairings.value)
  if (problem && kind === 'kept') return refuse('too-many-players', problem)
  if (problem)
    return ok({ ...previewOf(backup, present, pairings.value, tally), parts: [], problem })

  function takeIn<Value>(tables: Tables, add: (tables: Tables) => Value): Value {
    const action = profile.begin()
    const value = add(tables)
    action.end()
    const changes = rowChanges(action.changes)
    addToTally(tally, tables, changes)
    if (kind === 'kept') noteForUndo(profile, changes)
    return value
  }

  if (kind === 'kept') forgetUndo(profile, release)
  const ids = takeIn(common, (tables) => mergePlayers(profile, tables, pairings.value))
  const steps = [
    ...[...ids].map(([theirs, id]) => () => {
      takeIn(backup.facts.get(theirs)?.() ?? {}, (tables) => mergeTables(profile, tables, ids))
      if (kind === 'trial' || !tally.players.has(id)) return
      // Now, so that nobody's next round has to wait for it.
      profile.statistics.delete(id)
      statisticsOf(profile, id)
    }),
    ...backup.others.map(
      (part) => () => takeIn(part(), (tables) => mergeTables(profile, tables, ids)),
    ),
  ]
  for (const [at, step] of steps.entries()) {
    step()
    release()
    advance(CHECKING[kind] + ((MERGED - CHECKING[kind]) * (at + 1)) / steps.length)
  }
  return ok(previewOf(backup, present, pairings.value, tally))
}

function undo({ profile, advance, release }: Draft): Result<null> {
  const idle = undoChanges(profile, (share) => (release(), advance(share * MERGED)))
  for (const id of idle) {
    // That id came with the restore only if the profile was new, and its options were there before.
    const options = id === FIRST_ID ? profile.options.within(id).all() : []
    erasePlayer(profile, id)
    for (const option of options) profile.options.put(option)
  }
  return ok(null)
}

function restore(errand: Errand, bytes: Uint8Array, matches: Matches): Report<BackupPreview> {
  const tally = newTally()
  return inDraft(errand, 'kept', (draft) => {
    const restored = merge(draft, 'kept', tally, bytes, matches)
    // The restore before this one can then still be undone.
    if (tally.changes === 0) draft.discard()
    return restored
  })
}

export const backupJobs: BackupJobs = {
  write: async (errand, now) =>
    inDraft(errand, 'trial', ({ profile, advance, release }) =>
      writeArchive(profile, now, (share) => (release(), advance(share))),
    ),
  preview: async (errand, bytes, matches) =>
    inDraft(errand, 'trial', (draft) => merge(draft, 'trial', newTally(), bytes, matches)),
  restore: async (...args) => restore(...args),
  undo: async (errand) => inDraft(errand, 'kept', undo),
}
