import { gunzipSync } from 'node:zlib'
import * as v from 'valibot'
import { message } from '#catalogue/message'
import { MOST_PLAYERS } from '#contract/players'
import { ok, refuse, type Result } from '#contract/result'
import { count, moment } from '#contract/schemas'
import { isRow, sortRows, type Row, type Rows } from '../recovery'
import { encodingOf, FORMAT_VERSION, PRESENT_VERSIONS } from '../saved-file'
import { BACKED_UP, FACTS, ownerOf, TABLES, type TableName } from '../tables'
import { fromVersion1 } from '../upgrade/version-1'
import { countRows, outlineOf, textOfRow } from './outline'
import { asUnknownRow, isUnknownTable } from './unknown'

export const KIND = 'guesswork-backup'
export const UNPACKED_BYTES = 500 * 1024 * 1024
const GZIP_MARK = 0x1f
// Saved data packs to about a tenth. A file that unpacks to far more than that holds something else.
const MOST_PACKING = 100
const ALWAYS_UNPACKED_BYTES = 4 * 1024 * 1024
// Release 1 could leave a profile with more players than its limit, but not with this many.
const MOST_PLAYER_ROWS = 5 * MOST_PLAYERS
const MOST_DAMAGED_ROWS = 1000

const headSchema = v.object({
  kind: v.literal(KIND),
  version: v.picklist([1, ...PRESENT_VERSIONS]),
  madeAt: moment,
  label: v.optional(v.unknown()),
  tables: v.record(v.string(), v.tuple([count])),
})

export type Tables = Partial<Record<TableName, Rows>>

/** Some of a backup's rows, which are parsed when this is called. No file here is in two parts. */
export type Part = () => Tables

/** A backup whose rows have been checked, and are in the present format. */
export interface Backup {
  madeAt: string
  label?: unknown
  unreadable: number
  /** How many rows each table has. */
  sizes: Map<TableName, number>
  /** The players, their options, and the tables that are one file. */
  common: Part
  /** What each player has done, by their id in the backup. */
  facts: Map<string, Part>
  /** One for each other file, such as a word list's. */
  others: Part[]
}

/** One table of the file. */
interface Source {
  name: string
  size: number
  /** Throws a SyntaxError for a row that is no JSON. */
  row(at: number): unknown
}

const notABackup = (): Result<never> => refuse('not-a-backup', message('backup.unknown'))
const tooBig = (): Result<never> => refuse('too-big', message('backup.too-much'))

function unpack(bytes: Uint8Array): Result<Buffer> {
  const most = Math.max(ALWAYS_UNPACKED_BYTES, MOST_PACKING * bytes.length)
  const maxOutputLength = Math.min(most, UNPACKED_BYTES)
  try {
    const text = bytes[0] === GZIP_MARK ? gunzipSync(bytes, { maxOutputLength }) : bytes
    const encoding = encodingOf(text)
    if (encoding !== 'utf-8') return ok(Buffer.from(new TextDecoder(encoding).decode(text)))
    return ok(Buffer.from(text.buffer, text.byteOffset, text.length))
  } catch (error) {
    return error instanceof RangeError ? tooBig() : notABackup()
  }
}

/** Release 1 kept little, so its backups are upgraded whole. */
function upgraded(sources: Source[]): Source[] {
  const known = sources.filter(({ name }) => !isUnknownTable(name))
  const tables = known.map(
    ({ name, size, row }) => [name, Array.from({ length: size }, (_, at) => row(at))] as const,
  )
  // The upgrade passes over what is no row at all, and that has to be counted.
  const junk = tables.flatMap(([, rows]) => rows).filter((row) => !isRow(row))
  const present = Object.entries(fromVersion1(Object.fromEntries(tables)))
  return [...present, ['unknown', junk] as const]
    .map(([name, rows = []]): Source => ({ name, size: rows.length, row: (at) => rows[at] }))
    .concat(sources.filter(({ name }) => isUnknownTable(name)))
}

function tableFor(source: Source): (Source & { table: TableName }) | [] {
  const { name, row } = source
  if (isUnknownTable(name))
    return { ...source, table: 'unknown', row: (at) => asUnknownRow(row(at), name) }
  const table = BACKED_UP.find((table) => table === name)
  return table ? { ...source, table } : []
}

/** For each table of the file, the numbers of a part's rows in it. */
type Places = Map<Source & { table: TableName }, Record<keyof Rows, number[]>>

function partOf(places: Places): Part {
  return () => {
    const tables: Tables = {}
    for (const [{ table, row }, numbers] of places) {
      const rows = (tables[table] ??= { known: [], foreign: [] })
      for (const kind of ['known', 'foreign'] as const) {
        for (const at of numbers[kind]) rows[kind].push(row(at) as Row)
      }
    }
    return tables
  }
}

/** Checks every row, and keeps only where it is. */
function sortIntoParts(
  sources: Source[],
  advance: (share: number) => void,
): Result<Omit<Backup, 'madeAt'>> {
  const total = sources.reduce((sum, { size }) => sum + size, 0)
  const sizes = new Map<TableName, number>()
  const [common, facts, others] = [
    new Map() as Places,
    new Map<string, Places>(),
    new Map<string, Places>(),
  ]
  let [seen, unreadable] = [0, 0]

  function placesFor(table: TableName, id: string): Places {
    const { shards, personal } = TABLES[table]
    if (!shards || (personal && !FACTS.includes(table))) return common
    const [parts, key] = personal ? [facts, ownerOf(id)] : [others, `${table}/${ownerOf(id)}`]
    const places = parts.get(key) ?? (new Map() as Places)
    parts.set(key, places)
    return places
  }

  for (const source of sources.flatMap(tableFor)) {
    const { table } = source
    for (let at = 0; at < source.size; at++) {
      advance(seen++ / total)
      const { known, foreign } = sortRows([source.row(at)], TABLES[table].schema)
      const row = known[0] ?? foreign[0]
      if (!row) {
        if (++unreadable > Math.max(MOST_DAMAGED_ROWS, seen / 2)) return notABackup()
        continue
      }
      const places = placesFor(table, row.id)
      const numbers = places.get(source) ?? { known: [], foreign: [] }
      places.set(source, numbers)
      numbers[known[0] ? 'known' : 'foreign'].push(at)
      sizes.set(table, (sizes.get(table) ?? 0) + 1)
    }
  }
  return ok({
    unreadable,
    sizes,
    common: partOf(common),
    facts: new Map([...facts].map(([owner, places]) => [owner, partOf(places)])),
    others: [...others.values()].map(partOf),
  })
}

/** Whatever is past a limit is refused before any row is looked at. */
export function openBackup(
  bytes: Uint8Array,
  advance: (share: number) => void = () => undefined,
): Result<Backup> {
  const unpacked = unpack(bytes)
  if (!unpacked.ok) return unpacked
  const json = unpacked.value
  const outline = outlineOf(json)
  if (typeof outline === 'string') return outline === 'too-big' ? tooBig() : notABackup()
  const { head } = outline
  const { kind, version } = Object(head) as Record<string, unknown>
  if (kind === KIND && Number(version) > FORMAT_VERSION) {
    return refuse('newer-backup', message('backup.newer'))
  }
  if (!v.is(headSchema, head)) return notABackup()

  const sources = Object.entries(head.tables).map(([name, [number]]): Source => {
    const cuts = outline.cuts[number] ?? []
    return { name, size: countRows(json, cuts), row: (at) => JSON.parse(textOfRow(json, cuts, at)) }
  })
  const players = sources.find(({ name }) => name === 'players')?.size ?? 0
  if (players > MOST_PLAYER_ROWS) {
    return refuse(
      'too-many-players',
      message('backup.crowd', { count: players, most: MOST_PLAYERS }),
    )
  }
  try {
    const parts = sortIntoParts(head.version === 1 ? upgraded(sources) : sources, advance)
    return parts.ok ? ok({ ...parts.value, madeAt: head.madeAt, label: head.label }) : parts
  } catch (error) {
    if (error instanceof SyntaxError) return notABackup()
    throw error
  }
}
