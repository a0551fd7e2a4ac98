import * as v from 'valibot'
import type { Call, Handlers } from '#contract/bridge'
import { refuse, type Result } from '#contract/result'
import { PAYLOADS } from './payloads'

export interface Sender {
  url: string
  /** Null for a page's top frame. */
  parent: unknown
}

export function isTrusted(sender: Sender | null, pageUrl: string): boolean {
  if (!sender || sender.parent !== null || !URL.canParse(sender.url)) return false
  const [actual, expected] = [new URL(sender.url), new URL(pageUrl)]
  return actual.protocol === expected.protocol && actual.host === expected.host
}

function complaintAbout(issue: v.GenericIssue): string {
  if (issue.type === 'check') return issue.message
  return issue.type === 'max_length' ? 'That is too long.' : 'The game did not understand that.'
}

/** The one way in from the renderer. Whatever happens, the answer is a value. */
export async function answer(
  handlers: Handlers,
  call: Call,
  args: unknown[],
): Promise<Result<unknown>> {
  try {
    const payload = v.safeParse(PAYLOADS[call], args, { abortEarly: true })
    if (!payload.success) return refuse('bad-input', complaintAbout(payload.issues[0]))
    const handler = handlers[call] as (...args: unknown[]) => ReturnType<Handlers[Call]>
    return await handler(...payload.output)
  } catch (error) {
    console.error(error)
    return refuse('internal', 'Something went wrong. Please try that again.')
  }
}
