import { message } from '#catalogue/message'
import type { BackupPreview } from '#contract/backup'
import type { Archive } from '../../storage/backup/archive'
import type { Pairing } from '../../storage/backup/people'
import type { RowChange } from '../../storage/backup/undo'
import type { ListRow, PlayerRow } from '../../storage/rows'
import { BACKED_UP, TABLES } from '../../storage/tables'
import { nameOf } from '../players/players'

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

/** What merging an archive has done, for the user. `present` are the players from before. */
export function previewOf(
  archive: Archive,
  present: PlayerRow[],
  pairings: Pairing[],
  changes: RowChange[],
): BackupPreview {
  return {
    madeAt: archive.madeAt,
    parts: partsOf(archive, changes),
    unreadable: archive.unreadable,
    players: pairings.map(({ incoming, present, by }) => ({
      id: incoming.id,
      name: nameOf(incoming),
      match: present?.id ?? null,
      by,
    })),
    present: present.map((player) => ({ id: player.id, name: nameOf(player) })),
    keptTwice: keptTwice(archive, changes),
  }
}
