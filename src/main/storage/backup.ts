import { isDeepStrictEqual } from 'node:util'
import * as v from 'valibot'
import type { BackupPreview } from '#contract/app'
import { ok, refuse, type Result } from '#contract/result'
import type { Profile } from './profile'
import { sortRows, withoutRepeats, type Row } from './recovery'
import { FORMAT_VERSION, parseJson } from './saved-file'
import type { Table, TableSpec } from './table'
import { TABLE_NAMES, TABLES } from './tables'

const KIND = 'guesswork-backup'

const backupSchema = v.object({
  kind: v.literal(KIND),
  version: v.number(),
  madeAt: v.pipe(v.string(), v.isoTimestamp()),
  tables: v.record(v.string(), v.array(v.unknown())),
})

const BACKED_UP = TABLE_NAMES.filter((name) => TABLES[name].merge)

/** A backup that silently lacked a file would be trusted in vain. */
export function checkBackupIsWhole(profile: Profile): Result<null> {
  const locked = BACKED_UP.find((name) => profile[name].isLocked())
  if (!locked) return ok(null)
  return refuse(
    'incomplete',
    `A backup would lack your ${TABLES[locked].label}, as that file can’t be read.`,
  )
}

export function makeBackup(profile: Profile, now: Date): string {
  const tables = BACKED_UP.map((name) => [
    name,
    [...profile[name].all(), ...profile[name].foreign()],
  ])
  return JSON.stringify({
    kind: KIND,
    version: FORMAT_VERSION,
    madeAt: now.toISOString(),
    tables: Object.fromEntries(tables),
  })
}

interface Merge {
  part: BackupPreview['parts'][number]
  bad: number
  apply(): void
}

function planMerge(table: Table<Row>, spec: TableSpec<Row>, rows: unknown[]): Merge {
  const { known, foreign, bad } = sortRows(rows, spec.schema)
  const present = new Map(table.all().map((row) => [row.id, row]))
  const merged = spec.merge?.(table.all(), known) ?? table.all()
  const allForeign = withoutRepeats([...table.foreign(), ...foreign], JSON.stringify)
  const added =
    merged.filter((row) => !isDeepStrictEqual(row, present.get(row.id))).length +
    (allForeign.length - table.foreign().length)
  return {
    part: { name: spec.label, inBackup: rows.length - bad, added },
    bad,
    apply: () => added > 0 && table.replace(merged, allForeign),
  }
}

/** Works out what a backup would add. Nothing changes until `apply` is called. */
export function planRestore(
  profile: Profile,
  bytes: Uint8Array,
): Result<{ preview: BackupPreview; apply(): void }> {
  const json = parseJson(bytes)
  const { kind, version } = Object(json) as Record<string, unknown>
  if (kind === KIND && Number(version) > FORMAT_VERSION) {
    return refuse('newer-backup', 'That backup comes from a newer Guesswork. Update first.')
  }
  if (!v.is(backupSchema, json)) {
    return refuse('not-a-backup', 'That file is not a Guesswork backup, or it is damaged.')
  }
  const merges = BACKED_UP.map((name) =>
    planMerge(profile[name], TABLES[name], json.tables[name] ?? []),
  )
  return ok({
    preview: {
      madeAt: json.madeAt,
      parts: merges.map(({ part }) => part).filter((part) => part.inBackup > 0),
      unreadable: merges.reduce((sum, { bad }) => sum + bad, 0),
    },
    apply: () => merges.forEach((merge) => merge.apply()),
  })
}
