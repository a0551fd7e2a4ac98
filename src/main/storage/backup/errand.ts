// What the main thread and the thread that works on a backup say to each other.
import type { BackupPreview, Matches } from '#contract/backup'
import type { Result } from '#contract/result'
import type { FileChange } from '../saved-file'
import type { Written } from './archive'

/** In memory that both threads share, since a thread that is at work reads no messages. */
export interface Progress {
  /** Its one item goes from 0 to 1. */
  share: Float32Array
  cancelled: Uint8Array
}

export function newProgress(): Progress {
  return {
    share: new Float32Array(new SharedArrayBuffer(Float32Array.BYTES_PER_ELEMENT)),
    cancelled: new Uint8Array(new SharedArrayBuffer(1)),
  }
}

export interface Errand {
  folder: string
  /** The files that the main thread has changed, and could not save. */
  unsaved: FileChange[]
  progress: Progress
}

export interface Report<Value> {
  result: Result<Value>
  /** For the main thread to commit. Until it does, the profile is as it was. */
  changes: FileChange[]
  /** The names of the files that were damaged or lost. */
  faulty: string[]
}

export interface BackupJobs {
  write(errand: Errand, now: Date): Promise<Report<Written>>
  preview(errand: Errand, bytes: Uint8Array, matches: Matches): Promise<Report<BackupPreview>>
  restore(errand: Errand, bytes: Uint8Array, matches: Matches): Promise<Report<BackupPreview>>
  undo(errand: Errand): Promise<Report<null>>
}
