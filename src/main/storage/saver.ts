import type { Files, OpenFile } from './files'
import { MANIFEST, manifestAfter, namesIn } from './manifest'
import type { Rows } from './recovery'
import type { Commit, FileChange, Outcome } from './saved-file'
import { TABLE_NAMES, TABLES } from './tables'

// Long enough for the move's answer to be painted first.
const SAVE_DELAY_MS = 40
// What the launch finds to mend should not hold up the first paint.
const REPAIR_DELAY_MS = 1000
const RETRY_DELAY_MS = 5000

export interface Saver {
  saveSoon(): void
  repairSoon(): void
  /** Commits every change so far, with any that another thread has made. True once that is on disk. */
  save(others?: FileChange[]): Promise<boolean>
}

export function isUnsaved({ rows, saved }: OpenFile): boolean {
  return rows !== saved
}

export function changeOf({ name, revision, damaged, extra }: OpenFile, rows: Rows): FileChange {
  return { name, revision: revision + 1, damaged, extra, rows: [...rows.known, ...rows.foreign] }
}

function playersGone([file, rows]: [OpenFile, Rows]): string[] {
  if (file.table !== 'players') return []
  const staying = new Set(rows.known.map(({ id }) => id))
  return file.saved.known.flatMap(({ id }) => (staying.has(id) ? [] : id))
}

/**
 * The first save in a folder of release 2 brings the files that every launch reads to this format.
 * That release then says at once that they are newer, and changes no player and no list.
 */
function claimFolder(files: Files): void {
  if (namesIn(files.manifest().rows)) return
  for (const table of TABLE_NAMES.filter((table) => !TABLES[table].shards)) {
    const file = files.open(table, table)
    if (file.revision > 0) files.pending.add(Object.assign(file, { stale: true }))
  }
}

/** `first` goes with every commit until one succeeds. */
export function createSaver(
  files: Files,
  write: (commit: Omit<Commit, 'folder'>) => Promise<Outcome>,
  first: Omit<Commit, 'folder'> | undefined,
  onOutcome: (outcome: Outcome | 'failed') => void,
): Saver {
  let timer: NodeJS.Timeout | undefined
  let writing: Promise<unknown> = Promise.resolve()
  let underWay = 0
  let lastOutcome: Outcome | 'failed' = 'saved'

  const isPending = (file: OpenFile): boolean => isUnsaved(file) || (file.stale && !file.locked)

  function saveIn(delay: number): void {
    timer ??= setTimeout(saveIfQuiet, lastOutcome === 'saved' ? delay : RETRY_DELAY_MS).unref()
  }

  /** Half an action must never reach the disk, and a slow disk should get fewer, larger commits. */
  function saveIfQuiet(): void {
    timer = undefined
    if (files.actions.size > 0 || underWay > 0) saveIn(SAVE_DELAY_MS)
    else void save()
  }

  async function commit(taken: Map<OpenFile, Rows>, others: FileChange[]): Promise<Outcome> {
    const manifest = files.manifest()
    const replaced = new Set([MANIFEST, ...others.map(({ name }) => name)])
    // A commit that was ahead in the queue may have done some of the work.
    const due = [...taken].filter(
      ([file, rows]) => !replaced.has(file.name) && (file.stale || rows !== file.saved),
    )
    const own = due.map(([file, rows]) => changeOf(file, rows))
    const all = [...(first?.changes ?? []), ...own, ...others]
    const changes = [...new Map(all.map((change) => [change.name, change])).values()]
    if (!first && changes.length === 0 && !isPending(manifest)) return 'saved'

    const listed = manifest.locked
      ? manifest.rows
      : manifestAfter(manifest.rows, changes, files.namesSaved)
    const relists = listed !== manifest.rows || isPending(manifest)
    if (relists) {
      due.push([manifest, listed])
      changes.push(changeOf(manifest, listed))
    }
    const erased = due.flatMap(playersGone)
    const outcome = await write({
      ...first,
      changes,
      erased,
      manifest: manifest.revision + Number(relists),
    })
    if (outcome !== 'saved') return outcome
    first = undefined
    manifest.rows = listed
    for (const [file, saved] of due) {
      Object.assign(file, { saved, stale: false, damaged: [], revision: file.revision + 1 })
    }
    others.forEach(files.replace)
    return outcome
  }

  async function save(others: FileChange[] = []): Promise<boolean> {
    const writable = (): OpenFile[] => [...files.pending].filter((file) => !file.locked)
    if (others.length > 0 || writable().some(isPending)) claimFolder(files)
    clearTimeout(timer)
    timer = undefined
    // Rows are taken now, since another action may have begun by the time that the disk is free.
    const taken = new Map(writable().map((file) => [file, file.rows]))
    underWay++
    const written = writing
      .then(() => commit(taken, others))
      .catch((error: unknown) => {
        console.error(`Could not save: ${String(error)}`)
        return 'failed' as const
      })
    writing = written
    const outcome = await written
    const saved = outcome === 'saved'
    underWay--
    if (underWay === 0) {
      for (const file of files.pending) if (!isPending(file)) files.pending.delete(file)
    }
    if (outcome !== lastOutcome) onOutcome(outcome)
    lastOutcome = outcome
    if (!saved) saveIn(RETRY_DELAY_MS)
    return saved
  }

  return {
    save,
    saveSoon: () => saveIn(SAVE_DELAY_MS),
    repairSoon: () => saveIn(REPAIR_DELAY_MS),
  }
}
