import { gzipSync } from 'node:zlib'
import { message } from '#catalogue/message'
import { BACKUP_BYTES } from '#contract/backup'
import { ok, refuse, type Result } from '#contract/result'
import type { Profile } from '../profile'
import type { Row } from '../recovery'
import { FORMAT_VERSION } from '../saved-file'
import { BACKED_UP, TABLES, type TableName } from '../tables'
import { KIND, openBackup, UNPACKED_BYTES, type Tables } from './reading'
import { unknownTables } from './unknown'

/** The rows of a backup, checked and in the present format. */
export interface Archive {
  madeAt: string
  tables: Tables
  unreadable: number
  label?: unknown
}

export interface Written {
  bytes: Buffer
  extension: string
}

/** A file that silently lacked a part would be trusted in vain. */
export function incomplete(table: TableName): Result<never> {
  return refuse('incomplete', message('backup.incomplete', { what: message(TABLES[table].label) }))
}

function headOf(now: Date): object {
  return { kind: KIND, version: FORMAT_VERSION, madeAt: now.toISOString() }
}

/** A file that is no backup, but that any release can tell from a damaged one. */
export function labelledArchive(
  label: object,
  tables: Partial<Record<TableName, Row[]>>,
  now: Date,
): Uint8Array {
  return Buffer.from(JSON.stringify({ ...headOf(now), label, tables }))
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
  advance: (share: number) => void = () => undefined,
): Result<Written> {
  const files = BACKED_UP.flatMap((table) =>
    profile[table].names().map((name) => ({ table, name })),
  )
  const texts = new Map<string, Buffer[]>(
    BACKED_UP.flatMap((table) => (table === 'unknown' ? [] : [[table, []]])),
  )
  function append(table: string, rows: Row[]): void {
    const pieces = texts.get(table) ?? []
    texts.set(table, pieces)
    if (rows.length === 0) return
    pieces.push(Buffer.from(`${pieces.length > 0 ? ',' : ''}${JSON.stringify(rows).slice(1, -1)}`))
  }

  for (const [at, { table, name }] of files.entries()) {
    const { known, foreign } = profile.files.open(table, name).rows
    if (profile.files.locked.has(table)) return incomplete(table)
    const rows = [...known, ...foreign]
    if (table !== 'unknown') append(table, rows)
    else for (const [name, own] of unknownTables(rows)) append(name, own)
    advance(at / files.length)
  }

  const head = JSON.stringify(headOf(now))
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
