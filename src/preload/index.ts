import { contextBridge, ipcRenderer, type IpcRendererEvent } from 'electron'
import type { AppEvent } from '#contract/app'
import { CALLS, channelOf, EVENT_CHANNEL, type Bridge, type Call } from '#contract/bridge'

async function invoke(call: Call, args: unknown[]): Promise<unknown> {
  try {
    return await ipcRenderer.invoke(channelOf(call), args)
  } catch {
    // The arguments could not be copied. The gateway has the words for refusing that.
    return ipcRenderer.invoke(channelOf(call), null)
  }
}

const onEvent: Bridge['onEvent'] = (listener) => {
  const relay = (_: IpcRendererEvent, event: AppEvent): void => listener(event)
  ipcRenderer.on(EVENT_CHANNEL, relay)
  return () => void ipcRenderer.off(EVENT_CHANNEL, relay)
}

contextBridge.exposeInMainWorld('guesswork', {
  ...Object.fromEntries(CALLS.map((call) => [call, (...args: unknown[]) => invoke(call, args)])),
  onEvent,
})
