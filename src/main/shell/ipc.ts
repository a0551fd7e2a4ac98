import { ipcMain } from 'electron'
import type { Handlers } from '#contract/bridge'
import { CALLS, channelOf } from '#contract/channels'
import { refuse } from '#contract/result'
import { answer, isTrusted } from './gateway'
import { pageUrl } from './protocol'

export function openGateway(handlers: Handlers): void {
  for (const call of CALLS) {
    ipcMain.handle(channelOf(call), (event, ...args: unknown[]) =>
      isTrusted(event.senderFrame, pageUrl())
        ? answer(handlers, call, args)
        : refuse('untrusted', 'Only the game’s own page may call it.'),
    )
  }
}
