import { isRow, type Row } from '../recovery'
import { TABLES } from '../tables'
import { VERSION_1_FILES } from '../upgrade/version-1'

const isKnown = (name: string): boolean =>
  Object.hasOwn(TABLES, name) || Object.hasOwn(VERSION_1_FILES, name)

export function isUnknownTable(name: string): boolean {
  return !isKnown(name) && /^[a-z]\w*$/i.test(name)
}

/** A row of a table that this release lacks, as the one table `unknown` keeps it. */
export function asUnknownRow(row: unknown, table: string): unknown {
  return isRow(row) ? { ...row, id: `${row.id}/${table}` } : row
}

/** The same rows as they came, by the name of their table. */
export function unknownTables(rows: Row[]): Map<string, Row[]> {
  const tables = new Map<string, Row[]>()
  for (const row of rows) {
    const cut = row.id.lastIndexOf('/')
    const [name, own] = [row.id.slice(cut + 1), { ...row, id: row.id.slice(0, cut) }]
    if (!isKnown(name) && !tables.get(name)?.push(own)) tables.set(name, [own])
  }
  return tables
}
