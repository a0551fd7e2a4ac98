import * as v from 'valibot'
import { BACKUP_BYTES, type BackupPreview } from '../backup'
import { id } from '../schemas'
import { bytes, call, type SavedAs } from './call'

/** Players whom it leaves out are matched by identity, then by name. */
const matches = v.optional(v.record(id, v.nullable(id)))

export const backupCalls = {
  exportBackup: call('adult').gives<SavedAs>(),
  previewBackup: call('adult', bytes(BACKUP_BYTES), matches).gives<BackupPreview>(),
  restoreBackup: call('adult', bytes(BACKUP_BYTES), matches).gives<BackupPreview>(),
  undoRestore: call('adult').gives<null>(),
}
