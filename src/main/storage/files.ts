import fs from 'node:fs'
import path from 'node:path'
import { MANIFEST, manifestRow, namesIn } from './manifest'
import type { Opening } from './opening'
import { recover, type Rows, type Schema, type Verdict } from './recovery'
import { isMissing, readCopies, type FileChange, type Reading } from './saved-file'
import { TABLE_NAMES, TABLES, type TableName } from './tables'

/** The rows of one saved file, in memory. A change replaces `rows`, and never edits it. */
export interface OpenFile {
  table: TableName
  name: string
  rows: Rows
  /** The rows as they were read, or last saved. */
  saved: Rows
  /** It has to be written even without a change. */
  stale: boolean
  revision: number
  extra?: object
  damaged: boolean[]
  /** It, or a file that it is derived from, could not be read. So it is never written. */
  locked: boolean
  verdict: Verdict
}

/** Each file that an action has changed, with the rows that it had before. */
export type Changes = Map<OpenFile, Rows>

export interface Files {
  open(table: TableName, name: string): OpenFile
  /** Opens a file by its name alone, so that whatever is wrong with it is told and mended. */
  find(name: string): void
  /** The names of all files in a subfolder, saved yet or not. */
  namesUnder(subfolder: string): string[]
  change(file: OpenFile, rows: Rows): void
  manifest(): OpenFile
  /** The names of every table's files that are saved. It lists the whole folder. */
  namesSaved(): string[]
  /** Takes a file as another thread has left it, in place of what is in memory. */
  replace(change: FileChange): void
  /** Lets go of open files, and of any change to them. Gives those files. */
  close(unwanted: (file: OpenFile) => boolean): OpenFile[]
  /** The files that may differ from the disk. */
  pending: Set<OpenFile>
  /** The tables in which a file could not be read. */
  locked: Set<TableName>
  /** One for each action under way. */
  actions: Set<Changes>
}

interface Watcher {
  opened(file: OpenFile): void
  changed(file: OpenFile, before: Rows): void
}

/** Stands for the files of a folder that cannot be listed, and cannot be read either. */
const UNLISTED = '?'

function namesOnDisk(folder: string, subfolder: string): string[] {
  try {
    return fs.readdirSync(path.join(folder, subfolder)).flatMap((file) => {
      const [, name] = /^([0-9a-f]+)((\.copy)?\.json)?$/.exec(file) ?? []
      if (!name) return []
      return file === name ? namesOnDisk(folder, `${subfolder}/${name}`) : `${subfolder}/${name}`
    })
  } catch (error) {
    return isMissing(error) ? [] : [`${subfolder}/${UNLISTED}`]
  }
}

/** Reads each file on first use, so that nothing waits for files that it does not need. */
export function openFiles(folder: string, opening: Opening, watcher: Watcher): Files {
  const ahead = new Map(opening.ahead.map((change) => [change.name, change]))
  const opened = new Map<string, OpenFile>()
  const listed = new Map<string, Set<string>>()
  const pending = new Set<OpenFile>()
  const actions = new Set<Changes>()
  const locked = new Set<TableName>()
  let listedRows: { rows: Rows; names: Set<string> } | undefined

  function read(name: string): Reading[] {
    const early = ahead.get(name)
    if (early?.staged) {
      // Each copy is either still waiting, or has been moved into place.
      const waiting = readCopies(path.join(folder, early.staged), name)
      return readCopies(folder, name).map((copy, at) =>
        waiting[at]?.state === 'intact' ? waiting[at] : copy,
      )
    }
    if (early) return [{ state: 'intact', version: null, ...early }]
    return name.endsWith(UNLISTED) ? [{ state: 'unreadable' }] : readCopies(folder, name)
  }

  function load(table: TableName, name: string, schema: Schema): OpenFile {
    const known = opened.get(name)
    if (known) return known
    const recovered = recover(read(name), schema, () => name !== MANIFEST && expected().has(name))
    const { verdict } = recovered
    const isUnread = verdict === 'newer' || verdict === 'unreadable'
    const isLocked = isUnread || Boolean(opening.lock)
    const file = { ...recovered, table, name, saved: recovered.rows, locked: isLocked }
    if (isUnread || (isLocked && opening.lock !== 'in-use')) locked.add(table)
    opened.set(name, file)
    if (file.stale) pending.add(file)
    if (!opening.lock) watcher.opened(file)
    return file
  }

  const manifest = (): OpenFile => load('device', MANIFEST, manifestRow)

  function expected(): Set<string> {
    const { rows } = manifest()
    if (listedRows?.rows !== rows) listedRows = { rows, names: new Set(namesIn(rows)) }
    return listedRows.names
  }

  function namesUnder(subfolder: string): string[] {
    const isInside = (name: string): boolean => name.startsWith(`${subfolder}/`)
    let onDisk = listed.get(subfolder)
    if (!onDisk) {
      onDisk = new Set(namesOnDisk(folder, subfolder))
      listed.set(subfolder, onDisk)
      for (const name of expected()) if (isInside(name) && !onDisk.has(name)) find(name)
    }
    const isLost = (name: string): boolean => {
      const file = opened.get(name)
      return file?.verdict === 'lost' && file.rows.known.length === 0
    }
    const inMemory = [...ahead.keys(), ...opened.keys()].filter(isInside)
    return [...new Set([...onDisk, ...inMemory])].filter((name) => !isLost(name)).sort()
  }

  function find(name: string): void {
    const table = TABLE_NAMES.find((table) => table === name.split('/', 1)[0])
    if (table) load(table, name, TABLES[table].schema)
  }

  function namesSaved(): string[] {
    const isSaved = (name: string): boolean => read(name).some(({ state }) => state !== 'missing')
    return TABLE_NAMES.flatMap((table) =>
      TABLES[table].shards ? namesOnDisk(folder, table) : [table].filter(isSaved),
    ).filter((name) => !name.endsWith(UNLISTED))
  }

  function replace(change: FileChange): void {
    const file = opened.get(change.name)
    if (file) pending.delete(file)
    opened.delete(change.name)
    ahead.set(change.name, change)
  }

  function close(unwanted: (file: OpenFile) => boolean): OpenFile[] {
    const closed = [...opened.values()].filter(unwanted)
    for (const file of closed) {
      pending.delete(file)
      opened.delete(file.name)
    }
    return closed
  }

  function change(file: OpenFile, rows: Rows): void {
    const before = file.rows
    for (const action of actions) if (!action.has(file)) action.set(file, before)
    file.rows = rows
    pending.add(file)
    watcher.changed(file, before)
  }

  return {
    open: (table, name) => load(table, name, TABLES[table].schema),
    find,
    namesUnder,
    change,
    manifest,
    namesSaved,
    replace,
    close,
    pending,
    locked,
    actions,
  }
}
