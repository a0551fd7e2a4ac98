import { readdir } from 'node:fs/promises'
import path from 'node:path'
import type { Notice } from '#contract/app'
import { readJournal } from './journal'
import { namesIn } from './manifest'
import { JOURNAL_NOTICES } from './notices'
import type { Profile } from './profile'
import { sweep, type Commit, type FileChange } from './saved-file'
import { upgradeFolder } from './upgrade/folder'

/** What a launch finds in the folder. */
export interface Opening {
  /** Files whose contents are not on disk yet: from the journal, or from an upgrade. */
  ahead: FileChange[]
  /** Why nothing at all may be written. */
  lock?: 'newer' | 'unreadable' | 'in-use'
  /** What has to be committed before anything else. */
  first?: Omit<Commit, 'folder'>
  /** About damage in the journal, or in the files of an older format. */
  notices?: Notice[]
}

/** Finds what the last launch, or the last release, has left to do. It only reads. */
export function readFolder(folder: string): Opening {
  const journal = readJournal(folder)
  if (journal.state === 'newer' || journal.state === 'unreadable') {
    return { ahead: [], lock: journal.state }
  }
  // Any commit, even an empty one, first completes the journal or sets it aside.
  const first = { changes: [] }
  if (journal.state === 'due') return { ahead: journal.entry.changes, first }
  const opening = upgradeFolder(folder) ?? { ahead: [] }
  if (journal.state === 'none' || opening.lock) return opening
  return {
    first,
    ...opening,
    notices: [JOURNAL_NOTICES[journal.state], ...(opening.notices ?? [])],
  }
}

/** For whoever is going to save there. */
export function openFolder(folder: string): Opening {
  const opening = readFolder(folder)
  try {
    if (!opening.lock)
      sweep(
        folder,
        opening.ahead.map(({ staged }) => staged),
      )
  } catch {
    // The folder is not there yet, or is read-only.
  }
  return opening
}

/** Opens each file that should be in the folder and is not, which tells the user or mends it. */
export async function findLostFiles({ folder, files }: Profile): Promise<void> {
  const present = new Set(await readdir(folder, { recursive: true }).catch(() => []))
  for (const name of namesIn(files.manifest().rows) ?? []) {
    if (!present.has(path.normalize(`${name}.json`))) files.find(name)
  }
}
