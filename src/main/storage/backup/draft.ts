// A second view of a profile, for work that is too large for the main thread or for memory. Its
// changes wait in a subfolder, a few files at a time, until the main thread commits them all at once.
import { randomUUID } from 'node:crypto'
import path from 'node:path'
import { message } from '#catalogue/message'
import { refuse, type Result } from '#contract/result'
import type { OpenFile } from '../files'
import { noticeFor } from '../notices'
import { createProfile, type Profile } from '../profile'
import { isRemoval, STAGING_PREFIX, type FileChange } from '../saved-file'
import { changeOf, isUnsaved } from '../saver'
import { readFolder } from '../opening'
import { TABLES } from '../tables'
import { flush, remove, writeCopies } from '../writer/disk'
import type { Errand, Report } from './errand'

/** `advance` and `release` throw, to end the work, if the user has cancelled or a file cannot be saved. */
export interface Draft {
  profile: Profile
  advance(share: number): void
  /** Frees the memory of the tables that have many files. No action may be under way. */
  release(): void
  /** Drops every change so far. */
  discard(): void
}

class Stopped extends Error {
  readonly refusal: Result<never>
  constructor(refusal: Result<never>) {
    super()
    this.refusal = refusal
  }
}

/** In a `trial`, changes are dropped as soon as they are released. */
export function inDraft<Value>(
  { folder, unsaved, progress }: Errand,
  kind: 'trial' | 'kept',
  work: (draft: Draft) => Result<Value>,
): Report<Value> {
  const { ahead, lock } = readFolder(folder)
  const profile = createProfile(folder, { ahead: [...ahead, ...unsaved], lock })
  const { files } = profile
  const staged = `${STAGING_PREFIX}${randomUUID().slice(0, 8)}`
  const staging = path.join(folder, staged)
  const changes = new Map<string, FileChange>()
  const faulty = new Set<string>()

  function advance(share: number): void {
    progress.share[0] = share
    if (progress.cancelled[0]) throw new Stopped(refuse('cancelled', message('backup.cancelled')))
  }

  function stage(file: OpenFile): void {
    if (file.locked) {
      const notice = noticeFor(file.verdict === 'newer' ? 'newer' : 'unreadable', file.table)
      throw new Stopped(refuse('not-saved', notice.message))
    }
    const { damaged } = changes.get(file.name) ?? file
    let change = { ...changeOf(file, file.rows), damaged }
    if (!isRemoval(change)) {
      try {
        writeCopies(staging, file.name, change)
      } catch {
        throw new Stopped(refuse('not-saved', message('saved.refused')))
      }
      change = { ...change, rows: [], staged }
    }
    changes.set(file.name, change)
    files.replace(change)
  }

  function release(isDone: (file: OpenFile) => boolean): void {
    for (const file of files.close(isDone)) {
      if (file.verdict !== 'fine') faulty.add(file.name)
      advance(progress.share[0] ?? 0)
      if (kind === 'kept' && isUnsaved(file)) stage(file)
    }
  }

  function discard(): void {
    for (const file of files.pending) file.rows = file.saved
    changes.clear()
  }

  let report: Report<Value> | undefined
  try {
    const isSharded = ({ table }: OpenFile): boolean => Boolean(TABLES[table].shards)
    const result = work({ profile, advance, release: () => release(isSharded), discard })
    if (result.ok) release(() => true)
    report = { result, changes: result.ok ? [...changes.values()] : [], faulty: [...faulty] }
  } catch (error) {
    if (!(error instanceof Stopped)) throw error
    report = { result: error.refusal, changes: [], faulty: [...faulty] }
  } finally {
    const waiting = report?.changes.filter((change) => change.staged) ?? []
    new Set(waiting.map(({ name }) => path.dirname(path.join(staging, name)))).forEach(flush)
    if (waiting.length === 0) remove(staging)
  }
  return report
}
