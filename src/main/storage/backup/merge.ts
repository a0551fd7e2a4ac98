import { isDeepStrictEqual } from 'node:util'
import { union } from '../merge-rules'
import type { Profile } from '../profile'
import type { Row, Rows } from '../recovery'
import { FIRST_ID } from '../rows'
import { BACKED_UP, byFile, TABLES, type TableName } from '../tables'
import { withDistinctNames, type Pairing } from './people'
import type { Tables } from './reading'

/** Gives rows to the players' ids here. A row whose player the archive lacks is left out. */
function reassign(table: TableName, rows: Row[], ids: Map<string, string>): Row[] {
  return rows.flatMap((row) => {
    const [owner = '', ...rest] = row.id.split('/')
    const playerId = ids.get(owner)
    // An unknown table need not be personal at all.
    if (playerId === undefined) return table === 'unknown' ? row : []
    return { ...row, id: [playerId, ...rest].join('/'), ...('playerId' in row && { playerId }) }
  })
}

export function mergeRows(profile: Profile, table: TableName, incoming: Rows): void {
  for (const kind of ['known', 'foreign'] as const) {
    const merge = (kind === 'known' && TABLES[table].merge) || union()
    for (const [name, rows] of byFile(table, incoming[kind])) {
      const file = profile.files.open(table, name)
      const present = new Map(file.rows[kind].map((row) => [row.id, row]))
      // A row that has not changed stays the same object, which is how changes are told.
      const merged = merge(file.rows[kind], rows).map((row) => {
        const old = present.get(row.id)
        return old && isDeepStrictEqual(old, row) ? old : row
      })
      if (merged.length !== present.size || merged.some((row) => row !== present.get(row.id))) {
        profile.files.change(file, { ...file.rows, [kind]: merged })
      }
    }
  }
}

/** Adds rows to the profile. `ids` has each player's id here, by the one in the rows. */
export function mergeTables(profile: Profile, tables: Tables, ids: Map<string, string>): void {
  for (const table of BACKED_UP) {
    const { known = [], foreign = [] } = tables[table] ?? {}
    const rows = TABLES[table].personal
      ? { known: reassign(table, known, ids), foreign: reassign(table, foreign, ids) }
      : { known, foreign }
    mergeRows(profile, table, rows)
  }
}

/** For the tables that hold the players and their options. Gives the `ids` for any others. */
export function mergePlayers(
  profile: Profile,
  tables: Tables,
  pairings: Pairing[],
): Map<string, string> {
  const ids = new Map(pairings.map(({ incoming, id }) => [incoming.id, id]))
  // The first player has no row until they have played, but may have options.
  if (profile.players.all().length === 0) {
    if (pairings.length === 0) ids.set(FIRST_ID, FIRST_ID)
    // Whoever takes their place is somebody else, and brings their own.
    else profile.options.within(FIRST_ID).clear()
  }
  mergeTables(profile, tables, ids)
  for (const player of withDistinctNames(profile.players.all())) {
    if (player !== profile.players.get(player.id)) profile.players.put(player)
  }
  return ids
}
