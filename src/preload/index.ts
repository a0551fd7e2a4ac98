import { contextBridge, ipcRenderer, type IpcRendererEvent } from 'electron'
import type { AppEvent } from '#contract/app'
import { PIECE_BYTES } from '#contract/backup'
import type { Bridge, Call } from '#contract/bridge'
import { channelOf, EVENT_CHANNEL } from '#contract/channels'
import type { Result } from '#contract/result'

/** The contract's, which the build writes in. */
declare const CALLS: Call[]

async function invoke(call: Call, args: unknown[]): Promise<Result<unknown>> {
  try {
    return await ipcRenderer.invoke(channelOf(call), args)
  } catch {
    // The arguments could not be copied. The gateway has the words for refusing that.
    return ipcRenderer.invoke(channelOf(call), null)
  }
}

async function sendInPieces(call: Call, [file, ...rest]: unknown[]): Promise<Result<unknown>> {
  if (!(file instanceof Blob || file instanceof Uint8Array)) return invoke(call, [file, ...rest])
  const size = file instanceof Blob ? file.size : file.length
  for (let at = 0; at < size; at += PIECE_BYTES) {
    const slice = file.slice(at, at + PIECE_BYTES)
    const piece = slice instanceof Blob ? await slice.bytes().catch(() => undefined) : slice
    // The main process has the words for a file that cannot be read to its end.
    if (!piece) break
    const sent = await invoke('sendBackupPiece', [size, at, piece])
    if (!sent.ok) return sent
  }
  return invoke(call, [{ size }, ...rest])
}

let lastBackup: Promise<unknown> = Promise.resolve()

/** One at a time, so that the pieces of two files do not mix. */
function withBackup(call: Call): (...args: unknown[]) => Promise<unknown> {
  return (...args) => (lastBackup = lastBackup.then(() => sendInPieces(call, args)))
}

const onEvent: Bridge['onEvent'] = (listener) => {
  const relay = (_: IpcRendererEvent, event: AppEvent): void => listener(event)
  ipcRenderer.on(EVENT_CHANNEL, relay)
  return () => void ipcRenderer.off(EVENT_CHANNEL, relay)
}

contextBridge.exposeInMainWorld('guesswork', {
  ...Object.fromEntries(CALLS.map((call) => [call, (...args: unknown[]) => invoke(call, args)])),
  previewBackup: withBackup('previewBackup'),
  restoreBackup: withBackup('restoreBackup'),
  onEvent,
})
