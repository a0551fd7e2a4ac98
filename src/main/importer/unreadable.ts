import type { Message } from '#catalogue/message'

/** Stops the reading from any depth. `previewWordList` turns it into a refusal. */
export class Unreadable extends Error {
  constructor(
    readonly code: string,
    readonly reason: Message,
  ) {
    super(reason.messageId)
  }
}
