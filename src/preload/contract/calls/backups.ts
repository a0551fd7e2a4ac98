import * as v from 'valibot'
import { PIECE_BYTES, type BackupPreview } from '../backup'
import { count, id } from '../schemas'
import { bytes, call, type SavedAs } from './call'

/** Players whom it leaves out are matched by identity, then by name. */
const matches = v.optional(v.record(id, v.nullable(id)))

const file = v.union([
  v.instance(Uint8Array) as v.GenericSchema<unknown, Uint8Array>,
  v.object({ size: count }),
])

export const backupCalls = {
  exportBackup: call('adult').gives<SavedAs>(),
  previewBackup: call('adult', file, matches).gives<BackupPreview>(),
  restoreBackup: call('adult', file, matches).gives<BackupPreview>(),
  undoRestore: call('adult').gives<null>(),
  /** The preload calls it for the two calls that take a file, with its size and the piece's place. */
  sendBackupPiece: call('adult', count, count, bytes(PIECE_BYTES)).gives<null>(),
  /** How much is done of the first four, from 0 to 1, or null if none is at work. */
  backupProgress: call('anyone').gives<number | null>(),
  /** The call that is at work is then refused with `cancelled`, unless it is already saving. */
  cancelBackup: call('anyone').gives<null>(),
}
