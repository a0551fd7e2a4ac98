import { gunzipSync, gzipSync } from 'node:zlib'
import * as v from 'valibot'
import { message } from '#catalogue/message'
import { BACKUP_BYTES } from '#contract/backup'
import { ok, refuse, type Result } from '#contract/result'
import { moment } from '#contract/schemas'
import type { Profile } from '../profile'
import { isRow, sortRows, type Row, type Rows } from '../recovery'
import { FORMAT_VERSION, parseJson, PRESENT_VERSIONS } from '../saved-file'
import { BACKED_UP, ownerOf, TABLES, type TableName } from '../tables'
import { fromVersion1, type LooseTables } from '../upgrade/version-1'
import { gatherUnknown, unknownTables } from './unknown'

const KIND = 'guesswork-backup'
// JavaScript has no room for a much longer text.
const UNPACKED_BYTES = 500 * 1024 * 1024
const GZIP_MARK = 0x1f

const fileSchema = v.object({
  kind: v.literal(KIND),
  version: v.picklist([1, ...PRESENT_VERSIONS]),
  madeAt: moment,
  label: v.optional(v.unknown()),
  tables: v.record(v.string(), v.array(v.unknown())),
})

/** The rows of a backup, checked and in the present format. */
export interface Archive {
  madeAt: string
  tables: Partial<Record<TableName, Rows>>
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

function rowsToExport(
  profile: Profile,
  table: TableName,
  { players, keeps }: Selection,
): Row[] | null {
  const owners = TABLES[table].personal ? players : undefined
  const parts = owners?.map((id) => profile[table].within(id)) ?? [profile[table]]
  const files = [...new Set(parts.flatMap((part) => part.files()))]
  if (files.some((file) => file.locked)) return null
  return files
    .flatMap(({ rows }) => [...rows.known, ...rows.foreign])
    .filter((row) => owners?.includes(ownerOf(row.id)) ?? true)
    .filter((row) => keeps?.(row, table) ?? true)
}

/** JSON, which is packed with gzip if it would be too big to restore otherwise. */
export function writeArchive(
  profile: Profile,
  now: Date,
  selection: Selection = { tables: BACKED_UP },
): Result<{ bytes: Buffer; extension: string }> {
  const head = JSON.stringify({
    kind: KIND,
    version: FORMAT_VERSION,
    madeAt: now.toISOString(),
    label: selection.label,
  })
  const pieces = [Buffer.from(`${head.slice(0, -1)},"tables":{`)]
  const tables: [string, Row[]][] = []
  for (const table of selection.tables) {
    const rows = rowsToExport(profile, table, selection)
    // A backup that silently lacked a file would be trusted in vain.
    if (!rows) {
      return refuse(
        'incomplete',
        message('backup.incomplete', { what: message(TABLES[table].label) }),
      )
    }
    if (table === 'unknown') tables.push(...unknownTables(rows))
    else tables.push([table, rows])
  }
  for (const [at, [table, rows]] of tables.entries()) {
    // Row by row, so that the size can be told before one text has to hold it all.
    pieces.push(Buffer.from(`${at > 0 ? ',' : ''}"${table}":[`))
    rows.forEach((row, n) => pieces.push(Buffer.from(`${n > 0 ? ',' : ''}${JSON.stringify(row)}`)))
    pieces.push(Buffer.from(']'))
  }
  const json = Buffer.concat([...pieces, Buffer.from('}}')])
  if (json.length <= BACKUP_BYTES) return ok({ bytes: json, extension: 'json' })
  const bytes = json.length <= UNPACKED_BYTES ? gzipSync(json, { level: 1 }) : json
  if (bytes.length <= BACKUP_BYTES) return ok({ bytes, extension: 'json.gz' })
  return refuse('too-big', message('backup.too-big'))
}

function unpack(bytes: Uint8Array): unknown {
  try {
    const isPacked = bytes[0] === GZIP_MARK
    return parseJson(isPacked ? gunzipSync(bytes, { maxOutputLength: UNPACKED_BYTES }) : bytes)
  } catch {
    return undefined
  }
}

/** JSON can be nested too deeply to be saved, or even to be passed to the thread that saves. */
function isShallow(value: unknown, depth = 32): boolean {
  if (typeof value !== 'object' || value === null) return true
  return depth > 0 && Object.values(value).every((part) => isShallow(part, depth - 1))
}

export function readArchive(bytes: Uint8Array): Result<Archive> {
  const json = unpack(bytes)
  const { kind, version } = Object(json) as Record<string, unknown>
  if (kind === KIND && Number(version) > FORMAT_VERSION) {
    return refuse('newer-backup', message('backup.newer'))
  }
  if (!v.is(fileSchema, json) || !isShallow(json))
    return refuse('not-a-backup', message('backup.unknown'))

  const isOld = json.version === 1
  const loose: LooseTables = {
    ...(isOld ? fromVersion1(json.tables) : json.tables),
    unknown: gatherUnknown(json.tables),
  }
  const dropped = isOld
    ? Object.values(json.tables)
        .flat()
        .filter((row) => !isRow(row))
    : []
  const archive: Archive = {
    madeAt: json.madeAt,
    label: json.label,
    tables: {},
    unreadable: dropped.length,
  }
  for (const table of BACKED_UP) {
    const { bad, ...rows } = sortRows(loose[table] ?? [], TABLES[table].schema)
    archive.tables[table] = rows
    archive.unreadable += bad
  }
  return ok(archive)
}
