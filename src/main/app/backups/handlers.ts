import type { DesktopCall, Handlers } from '#contract/bridge'
import type { backupCalls } from '#contract/calls/backups'
import type { World } from '../world'
import { previewBackup, restoreBackup, undoRestore } from './restore'

export function backupHandlers(
  world: World,
): Handlers<Exclude<keyof typeof backupCalls, DesktopCall>> {
  const { inTurn, saving } = world
  return {
    previewBackup: (bytes, matches) => inTurn(() => previewBackup(world, bytes, matches)),
    restoreBackup: (bytes, matches) => saving(() => restoreBackup(world, bytes, matches)),
    undoRestore: () => saving(() => undoRestore(world)),
  }
}
