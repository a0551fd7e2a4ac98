import type { DesktopCall, Handlers } from '#contract/bridge'
import type { backupCalls } from '#contract/calls/backups'
import { ok } from '#contract/result'
import type { World } from '../world'
import { previewBackup, restoreBackup, undoRestore } from './restore'
import { bytesOf, cancel, receivePiece, shareDone } from './under-way'

export function backupHandlers(
  world: World,
): Handlers<Exclude<keyof typeof backupCalls, DesktopCall>> {
  const withBytes =
    (merge: typeof previewBackup): Handlers['previewBackup'] =>
    (file, matches = {}) => {
      const bytes = bytesOf(world, file)
      return bytes.ok ? merge(world, bytes.value, matches) : bytes
    }
  return {
    previewBackup: withBytes(previewBackup),
    restoreBackup: withBytes(restoreBackup),
    undoRestore: () => undoRestore(world),
    // These three are answered at once, while the work holds the turn.
    sendBackupPiece: (size, at, piece) => receivePiece(world, size, at, piece),
    backupProgress: () => ok(shareDone(world)),
    cancelBackup: () => (cancel(world), ok(null)),
  }
}
