import type { Files, OpenFile } from './files'
import type { Row, Rows } from './recovery'
import { fileOf, pathOf, TABLES, type TableName } from './tables'

/** A table, or the part of it that `within` has picked. */
export interface Part<Known extends Row> {
  all(): Known[]
  remove(unwanted: (row: Known) => boolean): void
  /** Removes every row, those that this release does not understand too. */
  clear(): void
  files(): OpenFile[]
  /** Of the same files, none of which is read for it. */
  names(): string[]
}

/** Rows that live in memory and on disk. Changes are saved a moment later. */
export interface Table<Known extends Row> extends Part<Known> {
  /** These three touch only the file that the id belongs in. */
  get(id: string): Known | undefined
  put(row: Known): void
  delete(id: string): void
  /** The rows whose ids begin with these parts. In a sharded table no other file is read. */
  within(...keys: string[]): Part<Known>
}

export function openTable(files: Files, table: TableName): Table<Row> {
  const fileFor = (id: string): OpenFile => files.open(table, fileOf(table, id))

  function filter(file: OpenFile, kind: keyof Rows, unwanted: (row: Row) => boolean): void {
    const kept = file.rows[kind].filter((row) => !unwanted(row))
    if (kept.length < file.rows[kind].length) files.change(file, { ...file.rows, [kind]: kept })
  }

  function within(...keys: string[]): Part<Row> {
    const prefix = keys.map((key) => `${key}/`).join('')
    const inside = ({ id }: Row): boolean => `${id}/`.startsWith(prefix)
    const depth = TABLES[table].shards ?? 0
    const names = (): string[] =>
      keys.length < depth
        ? files.namesUnder(pathOf(table, keys))
        : [pathOf(table, keys.slice(0, depth))]
    const opened = (): OpenFile[] => names().map((name) => files.open(table, name))
    const rowsOf = ({ rows }: OpenFile): Row[] =>
      keys.length > depth ? rows.known.filter(inside) : rows.known
    return {
      files: opened,
      names,
      // Many times quicker than flatMap, which takes one row at a time.
      all: () => ([] as Row[]).concat(...opened().map(rowsOf)),
      remove(unwanted) {
        for (const file of opened()) filter(file, 'known', (row) => inside(row) && unwanted(row))
      },
      clear() {
        for (const file of opened()) {
          filter(file, 'known', inside)
          filter(file, 'foreign', inside)
        }
      },
    }
  }

  return {
    ...within(),
    within,
    get: (id) => fileFor(id).rows.known.findLast((row) => row.id === id),
    put(row) {
      const file = fileFor(row.id)
      const { known, foreign } = file.rows
      const at = known.findLastIndex(({ id }) => id === row.id)
      files.change(file, { known: at < 0 ? [...known, row] : known.with(at, row), foreign })
    },
    delete: (id) => filter(fileFor(id), 'known', (row) => row.id === id),
  }
}
