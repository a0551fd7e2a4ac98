// Electron keeps out a second launch on one computer. This keeps out a second computer, which one
// login on a network home folder brings to the same files.
import fs from 'node:fs'
import { hostname } from 'node:os'
import { DatabaseSync } from 'node:sqlite'

const BUSY = 5
// Time for a process that is quitting to end.
const WAIT_MS = 500

// Collecting a database would close it, and so let go.
const held: DatabaseSync[] = []

const holderFile = (folder: string): string => `${folder}.holder`

/**
 * Takes the folder for this process, unless another has it. SQLite is used for its lock alone. That
 * is the file system's own, so it ends with the process, even after a kill, and needs no clock.
 */
export function lockFolder(folder: string): 'taken' | 'in-use' {
  try {
    const lock = new DatabaseSync(`${folder}.lock`, { timeout: WAIT_MS })
    lock.exec('PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE')
    held.push(lock)
    fs.writeFileSync(holderFile(folder), hostname())
  } catch (error) {
    // A disk that is full or read-only is for saving to report.
    if ((error as { errcode?: number }).errcode === BUSY) return 'in-use'
  }
  return 'taken'
}

export function wasLockedElsewhere(folder: string): boolean {
  const file = holderFile(folder)
  return fs.existsSync(file) && fs.readFileSync(file, 'utf8') !== hostname()
}
