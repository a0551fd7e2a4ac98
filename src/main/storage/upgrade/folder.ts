import * as v from 'valibot'
import { indexEntryOf } from '../list-index'
import { noticeFor } from '../notices'
import type { Opening } from '../opening'
import { isRow, recover } from '../recovery'
import { listRow } from '../rows'
import { PRESENT_VERSIONS, readCopies, type FileChange } from '../saved-file'
import { byFile, TABLE_NAMES } from '../tables'
import { fromVersion1, VERSION_1_FILES } from './version-1'

const anyRow = v.object({ id: v.string() })

/** Any file of the present format shows that the upgrade has been committed. */
function isUpgraded(folder: string): boolean {
  return ['device', 'players', 'scores', 'settings'].some((name) =>
    readCopies(folder, name).some(
      (copy) => 'rows' in copy && PRESENT_VERSIONS.includes(copy.version as number),
    ),
  )
}

/** The upgrade of a version-1 folder, as one commit. Nothing is written yet. */
export function upgradeFolder(folder: string): Opening | undefined {
  if (isUpgraded(folder)) return undefined
  const old = Object.entries(VERSION_1_FILES).map(([name, table]) => {
    const copies = readCopies(folder, name, [1])
    const isOld = copies.some((copy) => 'rows' in copy && copy.version === 1)
    return { name, table, isOld, ...recover(copies, anyRow) }
  })
  // An upgrade that lacked a file could never be made good.
  if (old.some(({ verdict }) => verdict === 'unreadable')) return { ahead: [], lock: 'unreadable' }
  if (!old.some(({ isOld }) => isOld)) return undefined
  const lock = old.some(({ verdict }) => verdict === 'newer') ? 'newer' : undefined

  const tables = fromVersion1(Object.fromEntries(old.map(({ name, rows }) => [name, rows.known])))
  tables.listIndex = tables.lists?.filter((row) => v.is(listRow, row)).map(indexEntryOf)
  const files = new Map<string, unknown[]>([
    ...old.map(({ name }): [string, unknown[]] => [name, []]),
    ...TABLE_NAMES.flatMap((table) => [...byFile(table, tables[table]?.filter(isRow) ?? [])]),
  ])
  const changes = [...files].map(([name, rows]): FileChange => ({
    name,
    rows,
    revision: 1,
    extra: old.find((file) => file.name === name)?.extra,
    damaged: [],
  }))
  if (lock) return { ahead: changes, lock }
  return {
    ahead: changes,
    first: { changes, keep: { into: 'version-1', names: old.map(({ name }) => name) } },
    notices: old.flatMap(({ verdict, table }) =>
      verdict === 'fine' ? [] : noticeFor(verdict, table),
    ),
  }
}
