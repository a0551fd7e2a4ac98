import { ok, refuse, type Result } from '#contract/result'
import { t } from './text.svelte'

/** Reads one byte past the limit at most, so that a huge file is refused without being loaded. */
export async function readFile(file: Blob, limit: number): Promise<Result<Uint8Array>> {
  try {
    return ok(new Uint8Array(await file.slice(0, limit + 1).arrayBuffer()))
  } catch {
    return refuse('unreadable', t('share.unreadable'))
  }
}
