import { isDeepStrictEqual } from 'node:util'
import type { Changes } from '../files'
import { deviceOf, type Profile } from '../profile'
import type { Row } from '../recovery'
import { listKey, type PlayerRow, type UndoRow } from '../rows'
import { hashOf } from '../saved-file'
import { BACKED_UP, byFile, ownerOf, PERSONAL, TABLES, type TableName } from '../tables'
import { mergeRows } from './merge'

export interface RowChange {
  table: TableName
  kind: 'known' | 'foreign'
  id: string
  before?: Row
  after?: Row
}

const byId = (rows: Row[]): Map<string, Row> => new Map(rows.map((row) => [row.id, row]))

/** The coach's marks come by themselves, so they are no change. */
function fingerprint(row?: Row): string {
  return row ? hashOf(JSON.stringify({ ...row, grade: undefined })) : ''
}

/** What an action has done to the rows that a backup holds. */
export function rowChanges(changes: Changes): RowChange[] {
  return [...changes].flatMap(([{ table, rows }, old]) =>
    (TABLES[table].merge ? (['known', 'foreign'] as const) : []).flatMap((kind) => {
      const [before, after] = [byId(old[kind]), byId(rows[kind])]
      return [...new Set([...before.keys(), ...after.keys()])]
        .filter((id) => before.get(id) !== after.get(id))
        .map((id) => ({ table, kind, id, before: before.get(id), after: after.get(id) }))
    }),
  )
}

/** Replaces what was kept of the restore before. */
export function keepForUndo(profile: Profile, changes: RowChange[], now: Date): void {
  profile.device.put({ ...deviceOf(profile), restoredAt: now.toISOString() })
  profile.undo.clear()
  for (const table of BACKED_UP) {
    const own = changes.filter((change) => change.table === table)
    const rows = own.map(({ kind, id, before, after }) => ({
      kind,
      id,
      before,
      after: table === 'players' ? after : undefined,
      fingerprint: fingerprint(after),
    }))
    if (rows.length > 0) profile.undo.put({ id: table, rows })
  }
}

/** Leaves nothing of a deleted player in what was kept. */
export function forgetForUndo({ undo }: Profile, playerId: string): void {
  for (const table of PERSONAL) {
    const kept = undo.get(table)
    const rows = kept?.rows.filter(({ id }) => ownerOf(id) !== playerId) ?? []
    if (kept && rows.length < kept.rows.length) undo.put({ ...kept, rows })
  }
}

/** Rows that have changed since the restore stay, and take back what it had displaced. */
function undoTable(profile: Profile, table: TableName, changes: UndoRow['rows']): void {
  const displaced: Row[] = []
  for (const kind of ['known', 'foreign'] as const) {
    for (const [name, own] of byFile(
      table,
      changes.filter((change) => change.kind === kind),
    )) {
      const file = profile.files.open(table, name)
      const rows = byId(file.rows[kind])
      for (const change of own) {
        const { id, before } = change
        if (fingerprint(rows.get(id)) !== change.fingerprint) {
          if (before && rows.has(id) && kind === 'known') displaced.push(before)
        } else if (before) rows.set(id, before)
        else rows.delete(id)
      }
      profile.files.change(file, { ...file.rows, [kind]: [...rows.values()] })
    }
  }
  mergeRows(profile, table, { known: displaced, foreign: [] })
}

/** Field by field, so that new initials do not keep someone under another person's name. */
function revert<Fields extends object>(now: Fields, before: object, after: object): Fields {
  const fields = Object.keys({ ...before, ...now }).flatMap((field) => {
    const isUntouched = isDeepStrictEqual(Reflect.get(now, field), Reflect.get(after, field))
    const value: unknown = Reflect.get(isUntouched ? before : now, field)
    return value === undefined ? [] : [[field, value]]
  })
  return Object.fromEntries(fields) as Fields
}

function revertPlayer(now: PlayerRow, before: Partial<PlayerRow>, after: typeof before): PlayerRow {
  const player = revert(now, before, after)
  if (!player.setAt) return player
  return { ...player, setAt: revert(now.setAt ?? {}, before.setAt ?? {}, after.setAt ?? {}) }
}

/** Otherwise Train would go on showing somebody else's mistakes and habits. */
function forgetDerived(profile: Profile): void {
  const changed = (table: TableName): string[] =>
    profile.undo.get(table)?.rows.map(({ id }) => id) ?? []
  for (const id of changed('rounds')) profile.studies.delete(id)
  const sources = [...changed('players'), ...changed('rounds'), ...changed('oldTotals')]
  for (const playerId of new Set(sources.map(ownerOf))) profile.statistics.delete(playerId)
}

function changesIn(profile: Profile, table: TableName): UndoRow['rows'] {
  return profile.undo.get(table)?.rows ?? []
}

const FACTS = BACKED_UP.filter(
  (table) => TABLES[table].personal && table !== 'players' && table !== 'options',
)

/** Whether a player whom the restore added has played here since, or has been given other options. */
function isActive(profile: Profile, id: string, since: string): boolean {
  const restored = new Set(changesIn(profile, 'options').map((change) => change.fingerprint))
  const options = profile.options.within(id).all()
  return (
    [...FACTS, 'round' as const].some((table) => profile[table].within(id).all().length > 0) ||
    profile.match.all().some(({ players }) => players.includes(id)) ||
    options.some((row) => (row.at ?? '') > since && !restored.has(fingerprint(row)))
  )
}

/** Whether anything that stays needs a list: a try at it, a place in it, or a choice of it. */
function isInUse(profile: Profile, listId: string): boolean {
  const key = listKey(listId)
  const choices = [profile.options, profile.week, profile.match, profile.teams]
  return (
    choices.some((table) => JSON.stringify(table.all()).includes(`${listId}"`)) ||
    profile.decks.all().some(({ id }) => id.endsWith(`/${key}`)) ||
    profile.players.all().some(({ id }) => profile.tries.within(id, key).all().length > 0)
  )
}

/** Gives the players whom the restore had added, and who have done nothing here since. */
export function undoRestore(profile: Profile, restoredAt: string): string[] {
  const waiting: TableName[] = ['players', 'options', 'lists']
  for (const table of BACKED_UP.filter((table) => !waiting.includes(table))) {
    undoTable(profile, table, changesIn(profile, table))
  }
  const idle: string[] = []
  const kept = new Set<string>()
  for (const change of changesIn(profile, 'players')) {
    const { id, before, after } = change
    const now = profile.players.get(id)
    if (!now) continue
    if (before && after) profile.players.put(revertPlayer(now, before, after))
    else if (fingerprint(now) !== change.fingerprint || isActive(profile, id, restoredAt))
      kept.add(id)
    else idle.push(id)
  }
  const options = changesIn(profile, 'options').filter(({ id }) => !kept.has(ownerOf(id)))
  undoTable(profile, 'options', options)
  // A list that was in the bin goes back there, with its progress.
  const lists = changesIn(profile, 'lists').filter(
    ({ id, before }) => before ?? profile.bin.get(id) ?? !isInUse(profile, id),
  )
  undoTable(profile, 'lists', lists)
  forgetDerived(profile)
  profile.undo.clear()
  return idle
}
