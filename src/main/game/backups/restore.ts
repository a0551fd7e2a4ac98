import { message } from '#catalogue/message'
import type { BackupPreview, Matches } from '#contract/backup'
import { MOST_PLAYERS } from '#contract/players'
import { ok, refuse, type Result } from '#contract/result'
import { readArchive, type Archive } from '../../storage/backup/archive'
import { mergeArchive } from '../../storage/backup/merge'
import { excessOf } from '../../storage/backup/people'
import {
  keepForUndo,
  rowChanges,
  undoRestore as undo,
  type RowChange,
} from '../../storage/backup/undo'
import { deviceOf } from '../../storage/profile'
import type { ListRow } from '../../storage/rows'
import { BACKED_UP, TABLES } from '../../storage/tables'
import type { Game } from '../game'
import { removePlayer } from '../players/editing'
import { broadcastHousehold } from '../players/household'
import { nameOf } from '../players/players'
import { statisticsOf } from '../statistics/log'

function partsOf(archive: Archive, changes: RowChange[]): BackupPreview['parts'] {
  return [...new Set(BACKED_UP.map((table) => TABLES[table].label))]
    .map((label) => {
      const tables = BACKED_UP.filter((table) => TABLES[table].label === label)
      const rows = tables.flatMap((table) => Object.values(archive.tables[table] ?? {}))
      const inBackup = rows.reduce((sum, { length }) => sum + length, 0)
      const changed = changes.filter(({ table, after }) => after && tables.includes(table))
      return { name: message(label), inBackup, added: Math.min(inBackup, changed.length) }
    })
    .filter(({ inBackup }) => inBackup > 0)
}

/** A version that was put beside its list is the only new row that the backup does not have. */
function keptTwice(archive: Archive, changes: RowChange[]): string[] {
  const lists = (archive.tables.lists?.known ?? []) as ListRow[]
  const ids = new Set(lists.map(({ id }) => id))
  const versions = changes.filter(
    ({ table, kind, id, before }) =>
      table === 'lists' && kind === 'known' && !before && !ids.has(id),
  )
  return lists
    .filter((list) => versions.some(({ id }) => id.startsWith(`${list.id}/`)))
    .map(({ name }) => name)
}

/** A preview is a restore that is rolled back, so the two cannot differ. */
function merge(
  game: Game,
  bytes: Uint8Array,
  matches: Matches,
  keep: boolean,
): Result<BackupPreview> {
  const { profile } = game
  const archive = readArchive(bytes)
  if (!archive.ok) return archive
  const present = profile.players.all()
  const action = profile.begin()
  try {
    const pairings = mergeArchive(profile, archive.value, matches)
    if (!pairings.ok) return pairings
    const changes = rowChanges(action.changes)
    const excess = excessOf(present, pairings.value)
    const problem = excess > 0 && message('backup.too-many', { most: MOST_PLAYERS, excess })
    if (!keep || problem || changes.length === 0) action.rollBack()
    else {
      keepForUndo(profile, changes)
      // Now, so that nobody's next round has to wait for it.
      for (const { id } of pairings.value) statisticsOf(profile, id)
      profile.device.put({ ...deviceOf(profile), restoredAt: game.now().toISOString() })
    }
    if (keep && problem) return refuse('too-many-players', problem)
    return ok({
      madeAt: archive.value.madeAt,
      parts: partsOf(archive.value, changes),
      unreadable: archive.value.unreadable,
      players: pairings.value.map(({ incoming, present, by }) => ({
        id: incoming.id,
        name: nameOf(incoming),
        match: present?.id ?? null,
        by,
      })),
      present: present.map((player) => ({ id: player.id, name: nameOf(player) })),
      keptTwice: keptTwice(archive.value, changes),
      ...(problem && { problem }),
    })
  } finally {
    action.end()
  }
}

export function previewBackup(
  game: Game,
  bytes: Uint8Array,
  matches: Matches = {},
): Result<BackupPreview> {
  return merge(game, bytes, matches, false)
}

export function restoreBackup(
  game: Game,
  bytes: Uint8Array,
  matches: Matches = {},
): Result<BackupPreview> {
  const restored = merge(game, bytes, matches, true)
  broadcastHousehold(game)
  return restored
}

/** Takes back the last restore. What has been played or changed since stays. */
export function undoRestore(game: Game): Result<null> {
  const { restoredAt, ...device } = deviceOf(game.profile)
  if (!restoredAt) return refuse('nothing-to-undo', message('backup.nothing-to-undo'))
  game.profile.device.put(device)
  for (const id of undo(game.profile)) removePlayer(game, id)
  broadcastHousehold(game)
  return ok(null)
}
