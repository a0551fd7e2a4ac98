import path from 'node:path'
import type * as v from 'valibot'
import { recover, type Recovery, type Row } from './recovery'
import { flushFolder, readSavedFile, writeSavedFile } from './saved-file'

export interface TableSpec<Known extends Row> {
  /** What a player would call the contents. */
  label: string
  schema: v.GenericSchema<unknown, Known>
  /** Joins the present rows with a backup's. Tables without it are not backed up. */
  merge?(present: Known[], restored: Known[]): Known[]
}

/** Rows that live in memory and in two files. Changes are saved a moment later. */
export interface Table<Known extends Row> {
  all(): Known[]
  get(id: string): Known | undefined
  put(row: Known): void
  remove(unwanted: (row: Known) => boolean): void
  replace(rows: Known[], foreign?: unknown[]): void
  foreign(): unknown[]
  /** Its files could not be read by this version, so it may lack rows and is never saved. */
  isLocked(): boolean
  /** Saves any changes now, and says whether both copies are on disk. */
  save(): boolean
}

export interface TableWatcher {
  opened(verdict: Recovery<Row>['verdict']): void
  changed(): void
  saved(succeeded: boolean): void
}

export function openTable<Known extends Row>(
  folder: string,
  name: string,
  { schema }: TableSpec<Known>,
  watcher: TableWatcher,
): Table<Known> {
  const files = [`${name}.json`, `${name}.copy.json`].map((file) => path.join(folder, file))
  let loaded: Recovery<Known> | undefined

  // Read on first use, so that the launch does not wait for files that the menu does not need.
  function held(): Recovery<Known> {
    if (loaded) return loaded
    loaded = recover(files.map(readSavedFile), schema)
    watcher.opened(loaded.verdict)
    if (loaded.stale) watcher.changed()
    return loaded
  }

  function replace(known: Known[], foreign = held().foreign): void {
    Object.assign(held(), { known, foreign, stale: true })
    watcher.changed()
  }

  function isLocked(): boolean {
    return ['newer', 'unreadable'].includes(held().verdict)
  }

  function save(): boolean {
    if (!loaded?.stale) return true
    if (isLocked()) return false
    const contents = { revision: ++loaded.revision, rows: [...loaded.known, ...loaded.foreign] }
    const { damaged } = loaded
    try {
      files.forEach((file, copy) => {
        writeSavedFile(file, contents, damaged[copy] ?? false)
        damaged[copy] = false
      })
      flushFolder(folder)
      loaded.stale = false
    } catch (error) {
      console.error(`Could not save ${name}: ${String(error)}`)
    }
    watcher.saved(!loaded.stale)
    return !loaded.stale
  }

  return {
    all: () => held().known,
    get: (id) => held().known.find((row) => row.id === id),
    put(row) {
      const { known } = held()
      const at = known.findIndex(({ id }) => id === row.id)
      replace(at < 0 ? [...known, row] : known.with(at, row))
    },
    remove(unwanted) {
      if (held().known.some(unwanted)) replace(held().known.filter((row) => !unwanted(row)))
    },
    replace,
    foreign: () => held().foreign,
    isLocked,
    save,
  }
}
