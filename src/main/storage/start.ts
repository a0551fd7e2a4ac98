import { readJournal } from './journal'
import { JOURNAL_NOTICES } from './notices'
import type { Opening } from './opening'
import { sweep } from './saved-file'
import { upgradeFolder } from './upgrade/folder'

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
