import fs from 'node:fs'
import path from 'node:path'
import { JOURNAL, journalContents, readJournal, type Entry } from '../journal'
import {
  copiesOf,
  envelopeOf,
  isRemoval,
  readCopies,
  revisionOf,
  sweep,
  type Commit,
  type FileChange,
  type Outcome,
} from '../saved-file'
import { flush, remove, write, writeCopies } from './disk'
import { eraseFromKeptCopies, keepOldFormat, setAside } from './kept-copies'

function foldersOf(folder: string, changes: FileChange[]): string[] {
  return [...new Set(changes.map(({ name }) => path.dirname(path.join(folder, name))))]
}

/** A copy that no longer waits was moved before the commit was cut short. */
function moveIntoPlace(folder: string, staged: string, name: string): void {
  for (const file of copiesOf(folder, name)) {
    const waiting = path.join(folder, staged, path.relative(folder, file))
    fs.mkdirSync(path.dirname(file), { recursive: true })
    if (fs.existsSync(waiting)) fs.renameSync(waiting, file)
  }
}

function apply(folder: string, { changes, erased = [] }: Entry): void {
  for (const change of changes) {
    if (isRemoval(change)) copiesOf(folder, change.name).forEach(remove)
    else if (change.staged) moveIntoPlace(folder, change.staged, change.name)
    else writeCopies(folder, change.name, change)
  }
  foldersOf(folder, changes).forEach(flush)
  if (erased.length > 0) eraseFromKeptCopies(folder, erased)
  for (const staged of new Set(changes.flatMap(({ staged }) => staged ?? []))) {
    remove(path.join(folder, staged))
  }
  copiesOf(folder, JOURNAL).toReversed().forEach(remove)
}

/** Completes a commit that a kill or a full disk has interrupted. */
function catchUp(folder: string): void {
  const journal = readJournal(folder)
  if (journal.state === 'due') {
    const subfolders = foldersOf(folder, journal.entry.changes).filter((other) => other !== folder)
    for (const subfolder of subfolders.filter(fs.existsSync)) sweep(subfolder)
    apply(folder, journal.entry)
  } else if (journal.state === 'broken' || journal.state === 'outdated') {
    for (const file of copiesOf(folder, JOURNAL)) {
      setAside(folder, file)
      remove(file)
    }
  } else if (journal.state !== 'none') throw new Error('The journal cannot be read.')
}

/**
 * The whole commit goes into the journal first, and counts from then on. Only then are its files
 * overwritten, so it does not matter where that is cut short. Throws if the commit does not count.
 */
export function commit({ folder, keep, ...entry }: Commit): Outcome {
  const { changes } = entry
  catchUp(folder)
  if (changes.length === 0) return 'saved'
  if (changes.some(({ name, revision }) => revisionOf(readCopies(folder, name)) >= revision)) {
    return 'overtaken'
  }
  if (keep) keepOldFormat(folder, keep)
  for (const { name, damaged } of changes) {
    copiesOf(folder, name).forEach((file, copy) => damaged[copy] && setAside(folder, file))
  }

  const [journal, spare] = copiesOf(folder, JOURNAL)
  const envelope = envelopeOf(journalContents(entry))
  try {
    write(journal, envelope)
  } catch (error) {
    fs.rmSync(journal, { force: true })
    throw error
  }
  try {
    // One file is whole in either of its copies. Several could be left half old and half new.
    if (changes.length > 1) write(spare, envelope)
    flush(folder)
    apply(folder, entry)
  } catch (error) {
    console.error(`Saved in the journal only, for now: ${String(error)}`)
  }
  return 'saved'
}
