import fs from 'node:fs'
import { MANIFEST } from './manifest'
import {
  copiesOf,
  readCopies,
  revisionOf,
  type Commit,
  type Contents,
  type FileChange,
} from './saved-file'

export const JOURNAL = 'journal'

/** What the journal holds of a commit. */
export type Entry = Pick<Commit, 'changes' | 'manifest' | 'erased'>

export type Journal =
  | { state: 'none' | 'newer' | 'unreadable' | 'broken' | 'outdated' }
  | { state: 'due'; entry: Entry }

export function journalContents({ changes, manifest, erased }: Entry): Contents {
  return { revision: 1, rows: changes, extra: { manifest, erased } }
}

/** Files that have been made or removed since show in the manifest's revision. */
function isOutdated(folder: string, { changes, manifest = 0 }: Entry): boolean {
  return [{ name: MANIFEST, revision: manifest }, ...changes].some(
    ({ name, revision }) => revisionOf(readCopies(folder, name)) > revision,
  )
}

/** A journal is not always the last commit's: a sync tool may have put an old one back. */
export function readJournal(folder: string): Journal {
  const copies = [...new Set(readCopies(folder, JOURNAL))]
  for (const state of ['newer', 'unreadable'] as const) {
    if (copies.some((copy) => copy.state === state)) return { state }
  }
  const entries = copies.flatMap((copy): Entry[] =>
    copy.state === 'intact' ? [{ ...copy.extra, changes: copy.rows as FileChange[] }] : [],
  )
  const entry = entries.find((entry) => !isOutdated(folder, entry))
  if (entry) return { state: 'due', entry }
  if (entries.length > 0) return { state: 'outdated' }
  // A folder in its place never was a journal, and is left alone.
  const isFile = (file: string): boolean => fs.existsSync(file) && fs.statSync(file).isFile()
  return { state: copiesOf(folder, JOURNAL).some(isFile) ? 'broken' : 'none' }
}
