import { isDeepStrictEqual } from 'node:util'
import { groupBy } from '../../engine/core/arrays'
import type { Changes } from '../files'
import { deviceOf, updateDevice, type Profile } from '../profile'
import type { Row } from '../recovery'
import { listKey, type PlayerRow, type UndoRow } from '../rows'
import { hashOf } from '../saved-file'
import { BACKED_UP, byFile, FACTS, ownerOf, PERSONAL, TABLES, type TableName } from '../tables'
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

/** Drops what was kept of the restore before. It calls `release` when a file is done with. */
export function forgetUndo(profile: Profile, release: () => void = () => undefined): void {
  profile.undo.clear()
  for (const name of profile.undoFacts.names()) {
    profile.files.change(profile.files.open('undoFacts', name), { known: [], foreign: [] })
    release()
  }
}

/** Adds to what is kept. A player's facts, which may be very many, get a file of their own. */
export function noteForUndo(profile: Profile, changes: RowChange[]): void {
  const notes = groupBy(changes, ({ table, id }) =>
    FACTS.includes(table) ? `${ownerOf(id)}/${table}` : table,
  )
  for (const [id, own] of notes) {
    const rows = own.map(({ table, kind, id, before, after }) => ({
      kind,
      id,
      before,
      after: table === 'players' ? after : undefined,
      fingerprint: fingerprint(after),
    }))
    const kept = id.includes('/') ? profile.undoFacts : profile.undo
    kept.put({ id, rows: (kept.get(id)?.rows ?? []).concat(rows) })
  }
}

/** Opening results can be undone as a restore can, and takes the place of the last one. */
export function keepForUndo(profile: Profile, changes: RowChange[], now: Date): void {
  updateDevice(profile, { restoredAt: now.toISOString(), restoredResults: true })
  forgetUndo(profile)
  noteForUndo(profile, changes)
}

/** Leaves nothing of a deleted player in the part that is not their own. */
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

  if (!FACTS.includes(table)) return
  const owners = new Set(changes.map(({ id }) => ownerOf(id)))
  for (const owner of owners) profile.statistics.delete(owner)
  // Otherwise Train would go on showing somebody else's mistakes and habits.
  if (table === 'rounds') {
    const ids = new Set(changes.map(({ id }) => id))
    for (const owner of owners) profile.studies.within(owner).remove(({ id }) => ids.has(id))
  }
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

function changesIn(profile: Profile, table: TableName): UndoRow['rows'] {
  return profile.undo.get(table)?.rows ?? []
}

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

/** Tells whether anything that stays needs a list: a try at it, a place in it, or a choice of it. */
function listsInUse(profile: Profile): (listId: string) => boolean {
  const tables = [profile.options, profile.week, profile.classes, profile.match, profile.teams]
  const choices = JSON.stringify(tables.map((table) => table.all()))
  const places = new Set(profile.decks.all().map(({ id }) => id.split('/')[1]))
  const players = profile.players.all()
  return (listId) =>
    choices.includes(`${listId}"`) ||
    places.has(listKey(listId)) ||
    players.some(({ id }) => profile.tries.within(id, listKey(listId)).all().length > 0)
}

function undoFacts(profile: Profile, advance: (share: number) => void): void {
  const names = profile.undoFacts.names()
  for (const [at, name] of names.entries()) {
    const file = profile.files.open('undoFacts', name)
    for (const { id, rows } of file.rows.known as UndoRow[]) {
      const table = FACTS.find((table) => id.endsWith(`/${table}`))
      if (table) undoTable(profile, table, rows)
    }
    profile.files.change(file, { known: [], foreign: [] })
    advance((at + 1) / names.length)
  }
}

/**
 * Gives the players whom the restore had added, and who have done nothing here since.
 * It calls `advance` whenever the files that it has read are done with.
 */
export function undoChanges(profile: Profile, advance: (share: number) => void): string[] {
  const { restoredAt = '' } = deviceOf(profile)
  const waiting: TableName[] = ['players', 'options', 'lists']
  for (const table of BACKED_UP.filter((table) => !waiting.includes(table))) {
    undoTable(profile, table, changesIn(profile, table))
  }
  undoFacts(profile, advance)

  const idle: string[] = []
  const kept = new Set<string>()
  for (const change of changesIn(profile, 'players')) {
    const { id, before, after } = change
    const now = profile.players.get(id)
    if (!now) continue
    profile.statistics.delete(id)
    if (before && after) profile.players.put(revertPlayer(now, before, after))
    else if (fingerprint(now) !== change.fingerprint || isActive(profile, id, restoredAt))
      kept.add(id)
    else idle.push(id)
  }
  const options = changesIn(profile, 'options').filter(({ id }) => !kept.has(ownerOf(id)))
  undoTable(profile, 'options', options)
  const isInUse = listsInUse(profile)
  // A list that was in the bin goes back there, with its progress.
  const lists = changesIn(profile, 'lists').filter(
    ({ id, before }) => before ?? profile.bin.get(id) ?? !isInUse(id),
  )
  undoTable(profile, 'lists', lists)
  profile.undo.clear()
  return idle
}
