import { ipcMain } from 'electron'
import { message } from '#catalogue/message'
import { writeAll } from '#catalogue/translator'
import { CALLS } from '#contract/bridge'
import { channelOf } from '#contract/channels'
import { refuse } from '#contract/result'
import { answer, isTrusted, type Gateway } from './gateway'
import { pageUrl } from './protocol'

export function openGateway(gateway: Gateway): void {
  for (const call of CALLS) {
    ipcMain.handle(channelOf(call), async (event, args: unknown) =>
      isTrusted(event.senderFrame, pageUrl())
        ? answer(gateway, call, args)
        : writeAll(await gateway.translator(), refuse('untrusted', message('bridge.untrusted'))),
    )
  }
}
