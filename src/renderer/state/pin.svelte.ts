import type { Bridge, Call } from '#contract/bridge'
import { PIN_NEEDED } from '#contract/pin'
import type { Result } from '#contract/result'

type Send = (...args: unknown[]) => Promise<Result<unknown>>

/** One for each refused call. They all share one dialog. */
let waiting = $state.raw<((unlocked: boolean) => void)[]>([])

export function isAskingForPin(): boolean {
  return waiting.length > 0
}

export function stopAskingForPin(unlocked: boolean): void {
  for (const resume of waiting) resume(unlocked)
  waiting = []
}

/** The same calls, but one that is refused for want of the PIN asks for it and is sent again. */
export function askingForPin(bridge: Bridge): Bridge {
  async function send(call: Call, args: unknown[]): Promise<Result<unknown>> {
    const result = await (bridge[call] as Send)(...args)
    if (result.ok || result.error.code !== PIN_NEEDED) return result
    const unlocked = await new Promise<boolean>((resume) => (waiting = [...waiting, resume]))
    return unlocked ? send(call, args) : result
  }
  const calls = (Object.keys(bridge) as Call[]).map((call): [Call, Send] => [
    call,
    (...args) => send(call, args),
  ])
  return { ...bridge, ...Object.fromEntries(calls), onEvent: bridge.onEvent }
}
