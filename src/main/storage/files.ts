import fs from 'node:fs'
import path from 'node:path'
import { recover, type Rows, type Verdict } from './recovery'
import { readCopies, type FileChange } from './saved-file'
import { TABLES, type TableName } from './tables'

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
  /** This release could not read it, so it may lack rows and is never written. */
  locked: boolean
}

/** Each file that an action has changed, with the rows that it had before. */
export type Changes = Map<OpenFile, Rows>

export interface Files {
  open(table: TableName, name: string): OpenFile
  /** The names of all files in a subfolder, saved yet or not. */
  namesUnder(subfolder: string): string[]
  change(file: OpenFile, rows: Rows): void
  /** The files that may differ from the disk. */
  pending: Set<OpenFile>
  /** One for each action under way. */
  actions: Set<Changes>
}

export interface Start {
  /** Files whose contents are not on disk yet: from the journal, or from an upgrade. */
  ahead: FileChange[]
  /** Why nothing at all may be written. */
  lock?: 'newer' | 'unreadable'
}

interface Watcher {
  opened(table: TableName, verdict: Verdict): void
  changed(file: OpenFile, before: Rows): void
}

function namesOnDisk(folder: string, subfolder: string): string[] {
  const where = path.join(folder, subfolder)
  if (!fs.statSync(where, { throwIfNoEntry: false })?.isDirectory()) return []
  return fs.readdirSync(where, { recursive: true, encoding: 'utf8' }).flatMap((file) => {
    const [, name] = /^([0-9a-f/\\]+)(\.copy)?\.json$/.exec(file) ?? []
    return name ? `${subfolder}/${name.replaceAll('\\', '/')}` : []
  })
}

/** Reads each file on first use, so that nothing waits for files that it does not need. */
export function openFiles(folder: string, start: Start, watcher: Watcher): Files {
  const ahead = new Map(start.ahead.map((change) => [change.name, change]))
  const opened = new Map<string, OpenFile>()
  const listed = new Map<string, Set<string>>()
  const pending = new Set<OpenFile>()
  const actions = new Set<Changes>()

  function open(table: TableName, name: string): OpenFile {
    const known = opened.get(name)
    if (known) return known
    const early = ahead.get(name)
    const { verdict, ...recovered } = recover(
      early ? [{ state: 'intact', version: null, ...early }] : readCopies(folder, name),
      TABLES[table].schema,
    )
    const locked = Boolean(start.lock) || verdict === 'newer' || verdict === 'unreadable'
    const file = { ...recovered, table, name, saved: recovered.rows, locked }
    opened.set(name, file)
    if (file.stale) pending.add(file)
    if (!start.lock) watcher.opened(table, verdict)
    return file
  }

  function namesUnder(subfolder: string): string[] {
    const onDisk = listed.get(subfolder) ?? new Set(namesOnDisk(folder, subfolder))
    listed.set(subfolder, onDisk)
    const inMemory = [...ahead.keys(), ...opened.keys()]
    const inside = inMemory.filter((name) => name.startsWith(`${subfolder}/`))
    return [...new Set([...onDisk, ...inside])].sort()
  }

  function change(file: OpenFile, rows: Rows): void {
    const before = file.rows
    for (const action of actions) if (!action.has(file)) action.set(file, before)
    file.rows = rows
    pending.add(file)
    watcher.changed(file, before)
  }

  return { open, namesUnder, change, pending, actions }
}
