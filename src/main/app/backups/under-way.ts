// The one backup, preview, restore or undo that is under way, from the first piece of its file.
import { message } from '#catalogue/message'
import { BACKUP_BYTES, type BackupFile } from '#contract/backup'
import { ok, refuse, type Result } from '#contract/result'
import { newProgress, type Progress } from '../../storage/backup/errand'
import { keptFor, type World } from '../world'

const MEGABYTE = 1024 * 1024

const kept = keptFor<{ progress: Progress; sent: { bytes: Uint8Array; filled: number } }>()

const tooBig = (): Result<never> =>
  refuse('bad-input', message('bridge.too-big', { megabytes: BACKUP_BYTES / MEGABYTE }))

export function receivePiece(
  world: World,
  size: number,
  at: number,
  piece: Uint8Array,
): Result<null> {
  if (size > BACKUP_BYTES) return tooBig()
  const own = kept(world)
  if (at === 0) own.sent = { bytes: new Uint8Array(size), filled: 0 }
  const { sent } = own
  if (!sent) return refuse('cancelled', message('backup.cancelled'))
  if (at !== sent.filled || at + piece.length > sent.bytes.length) {
    return refuse('bad-input', message('bridge.not-understood'))
  }
  sent.bytes.set(piece, at)
  sent.filled += piece.length
  return ok(null)
}

export function bytesOf(world: World, file: BackupFile): Result<Uint8Array> {
  if (file instanceof Uint8Array) return file.length > BACKUP_BYTES ? tooBig() : ok(file)
  const { sent } = kept(world)
  kept(world).sent = undefined
  if (file.size === 0) return ok(new Uint8Array())
  return sent?.filled === file.size
    ? ok(sent.bytes)
    : refuse('unreadable', message('share.unreadable'))
}

export async function withProgress<T>(
  world: World,
  work: (progress: Progress) => Promise<T>,
): Promise<T> {
  const progress = (kept(world).progress = newProgress())
  try {
    return await work(progress)
  } finally {
    kept(world).progress = undefined
  }
}

export function shareDone(world: World): number | null {
  const { progress, sent } = kept(world)
  return progress?.share[0] ?? (sent ? 0 : null)
}

export function cancel(world: World): void {
  const own = kept(world)
  own.progress?.cancelled.fill(1)
  if (own.sent && own.sent.filled < own.sent.bytes.length) own.sent = undefined
}
