import * as v from 'valibot'
import { message, type Message } from '#catalogue/message'
import { writeAll, type Translator } from '#catalogue/translator'
import { DECLARATIONS, type Call, type Handlers } from '#contract/bridge'
import { refuse, type Result } from '#contract/result'

const MEGABYTE = 1024 * 1024

export interface Sender {
  url: string
  /** Null for a page's top frame. */
  parent: unknown
}

export interface Gateway {
  handlers: Handlers
  /** Refuses a call that needs the PIN. */
  admit(call: Call, args: unknown[]): Result<null>
  translator(): Promise<Translator>
}

export function isTrusted(sender: Sender | null, pageUrl: string): boolean {
  if (!sender || sender.parent !== null || !URL.canParse(sender.url)) return false
  const [actual, expected] = [new URL(sender.url), new URL(pageUrl)]
  return actual.protocol === expected.protocol && actual.host === expected.host
}

function complaintAbout({ type, input, requirement }: v.GenericIssue): Message {
  if (type !== 'max_length') return message('bridge.not-understood')
  if (!(input instanceof Uint8Array)) return message('bridge.too-long')
  return message('bridge.too-big', { megabytes: Number(requirement) / MEGABYTE })
}

async function handle(gateway: Gateway, call: Call, args: unknown): Promise<Result<unknown>> {
  try {
    const payload = v.safeParse(DECLARATIONS[call].args, args, { abortEarly: true })
    if (!payload.success) return refuse('bad-input', complaintAbout(payload.issues[0]))
    const checked = payload.output as unknown[]
    const admitted = gateway.admit(call, checked)
    if (!admitted.ok) return admitted
    const handler = gateway.handlers[call] as (...args: unknown[]) => ReturnType<Handlers[Call]>
    return await handler(...checked)
  } catch (error) {
    console.error(error)
    return refuse('internal', message('bridge.internal'))
  }
}

/** The one way in from the renderer. The answer is always a value, in the screens' language. */
export async function answer(
  gateway: Gateway,
  call: Call,
  args: unknown,
): Promise<Result<unknown>> {
  const result = await handle(gateway, call, args)
  return writeAll(await gateway.translator(), result)
}
