import { message } from '#catalogue/message'
import type { BackupPreview } from '#contract/backup'
import type { Pairing } from '../../storage/backup/people'
import type { Backup, Tables } from '../../storage/backup/reading'
import type { RowChange } from '../../storage/backup/undo'
import type { ListRow, PlayerRow } from '../../storage/rows'
import { BACKED_UP, ownerOf, TABLES, type TableName } from '../../storage/tables'
import { nameOf } from '../players/players'

/** What the parts of a backup have changed so far. */
export interface Tally {
  changes: number
  /** The rows of each table that are new or newer. */
  added: Map<TableName, number>
  /** The players here whose rows have changed. */
  players: Set<string>
  keptTwice: string[]
}

export function newTally(): Tally {
  return { changes: 0, added: new Map(), players: new Set(), keptTwice: [] }
}

/** A version that was put beside its list is the only new row that the backup does not have. */
function keptTwice(tables: Tables, changes: RowChange[]): string[] {
  const lists = (tables.lists?.known ?? []) as ListRow[]
  const ids = new Set(lists.map(({ id }) => id))
  const versions = changes.filter(
    ({ table, kind, id, before }) =>
      table === 'lists' && kind === 'known' && !before && !ids.has(id),
  )
  return lists
    .filter((list) => versions.some(({ id }) => id.startsWith(`${list.id}/`)))
    .map(({ name }) => name)
}

export function addToTally(tally: Tally, tables: Tables, changes: RowChange[]): void {
  tally.changes += changes.length
  tally.keptTwice.push(...keptTwice(tables, changes))
  for (const { table, id, after } of changes) {
    if (after) tally.added.set(table, (tally.added.get(table) ?? 0) + 1)
    if (TABLES[table].personal) tally.players.add(ownerOf(id))
  }
}

function partsOf({ sizes }: Backup, { added }: Tally): BackupPreview['parts'] {
  return [...new Set(BACKED_UP.map((table) => TABLES[table].label))]
    .map((label) => {
      const tables = BACKED_UP.filter((table) => TABLES[table].label === label)
      const sumOf = (counts: Map<TableName, number>): number =>
        tables.reduce((sum, table) => sum + (counts.get(table) ?? 0), 0)
      const inBackup = sumOf(sizes)
      return { name: message(label), inBackup, added: Math.min(inBackup, sumOf(added)) }
    })
    .filter(({ inBackup }) => inBackup > 0)
}

/** What merging a backup has done, for the user. `present` are the players from before. */
export function previewOf(
  backup: Backup,
  present: PlayerRow[],
  pairings: Pairing[],
  tally: Tally,
): BackupPreview {
  return {
    madeAt: backup.madeAt,
    parts: partsOf(backup, tally),
    unreadable: backup.unreadable,
    players: pairings.map(({ incoming, present, by }) => ({
      id: incoming.id,
      name: nameOf(incoming),
      match: present?.id ?? null,
      by,
    })),
    present: present.map((player) => ({ id: player.id, name: nameOf(player) })),
    keptTwice: tally.keptTwice,
  }
}
