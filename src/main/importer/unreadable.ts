import { message, type Message } from '#catalogue/message'
import { ok, refuse, type Result } from '#contract/result'

/** Stops the reading from any depth. `orRefusal` turns it into a refusal. */
export class Unreadable extends Error {
  constructor(
    readonly code: string,
    readonly reason: Message,
  ) {
    super(reason.messageId)
  }
}

export async function orRefusal<Value>(reading: Promise<Value>): Promise<Result<Value>> {
  try {
    return ok(await reading)
  } catch (error) {
    if (error instanceof Unreadable) return refuse(error.code, error.reason)
    return refuse('unreadable', message('reader.unreadable'))
  }
}
