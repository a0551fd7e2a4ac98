import type { Notice } from '#contract/app'
import type { Commit, FileChange } from './saved-file'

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
