import { gzipSync } from 'node:zlib'
import { message } from '#catalogue/message'
import { BACKUP_BYTES } from '#contract/backup'
import { ok, refuse, type Result } from '#contract/result'
import type { Profile } from '../profile'
import type { Row } from '../recovery'
import { FORMAT_VERSION } from '../saved-file'
import { BACKED_UP, ownerOf, TABLES, type TableName } from '../tables'
import { KIND, openBackup, UNPACKED_BYTES, type Tables } from './reading'
import { unknownTables } from './unknown'

/** The rows of a backup, checked and in the present format. */
export interface Archive {
  madeAt: string
  tables: Tables
  unreadable: number
  label?: unknown
}

/** Part of a profile. Without `players`, it is everyone's; without `keeps`, it is every row. */
export interface Selection {
  tables: TableName[]
  players?: string[]
  /** Tells whoever opens the file what kind of part it is. */
  label?: object
  keeps?(row: Row, table: TableName): boolean
}

export interface Written {
  bytes: Buffer
  extension: string
}

/** In memory that threads share, so that passing it on copies nothing. */
function joined(pieces: Buffer[]): Buffer {
  const bytes = Buffer.from(
    new SharedArrayBuffer(pieces.reduce((sum, { length }) => sum + length, 0)),
  )
  pieces.reduce((at, piece) => at + piece.copy(bytes, at), 0)
  return bytes
}

/**
 * JSON, which is packed with gzip if it would be too big to restore otherwise.
 * It calls `advance` after each file, whose rows are then no longer needed.
 */
export function writeArchive(
  profile: Profile,
  now: Date,
  { tables, players, label, keeps }: Selection = { tables: BACKED_UP },
  advance: (share: number) => void = () => undefined,
): Result<Written> {
  const files = tables.flatMap((table) => {
    const owners = TABLES[table].personal ? players : undefined
    const parts = owners?.map((id) => profile[table].within(id)) ?? [profile[table]]
    return [...new Set(parts.flatMap((part) => part.names()))].map((name) => ({
      table,
      name,
      owners,
    }))
  })
  const texts = new Map<string, Buffer[]>(
    tables.flatMap((table) => (table === 'unknown' ? [] : [[table, []]])),
  )
  function append(table: string, rows: Row[]): void {
    const pieces = texts.get(table) ?? []
    texts.set(table, pieces)
    if (rows.length === 0) return
    pieces.push(Buffer.from(`${pieces.length > 0 ? ',' : ''}${JSON.stringify(rows).slice(1, -1)}`))
  }

  for (const [at, { table, name, owners }] of files.entries()) {
    const { known, foreign } = profile.files.open(table, name).rows
    // A backup that silently lacked a file would be trusted in vain.
    if (profile.files.locked.has(table)) {
      const what = message(TABLES[table].label)
      return refuse('incomplete', message('backup.incomplete', { what }))
    }
    const rows = [...known, ...foreign].filter(
      (row) => (owners?.includes(ownerOf(row.id)) ?? true) && (keeps?.(row, table) ?? true),
    )
    if (table !== 'unknown') append(table, rows)
    else for (const [name, own] of unknownTables(rows)) append(name, own)
    advance(at / files.length)
  }

  const head = JSON.stringify({
    kind: KIND,
    version: FORMAT_VERSION,
    madeAt: now.toISOString(),
    label,
  })
  const json = joined([
    Buffer.from(`${head.slice(0, -1)},"tables":{`),
    ...[...texts].flatMap(([table, pieces], at) => [
      Buffer.from(`${at > 0 ? ',' : ''}"${table}":[`),
      ...pieces,
      Buffer.from(']'),
    ]),
    Buffer.from('}}'),
  ])
  if (json.length <= BACKUP_BYTES) return ok({ bytes: json, extension: 'json' })
  const packed = json.length <= UNPACKED_BYTES ? gzipSync(json, { level: 1 }) : json
  if (packed.length <= BACKUP_BYTES) return ok({ bytes: joined([packed]), extension: 'json.gz' })
  return refuse('too-big', message('backup.too-big'))
}

/** All of a small file at once. */
export function readArchive(bytes: Uint8Array): Result<Archive> {
  const backup = openBackup(bytes)
  if (!backup.ok) return backup
  const { madeAt, label, unreadable, common, facts, others } = backup.value
  const parts = [common, ...facts.values(), ...others].map((part) => part())
  const tables = BACKED_UP.map((table) => [
    table,
    {
      known: parts.flatMap((part) => part[table]?.known ?? []),
      foreign: parts.flatMap((part) => part[table]?.foreign ?? []),
    },
  ])
  return ok({ madeAt, label, unreadable, tables: Object.fromEntries(tables) })
}
