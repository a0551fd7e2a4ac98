/** Stops the reading from any depth. `previewWordList` turns it into a refusal. */
export class Unreadable extends Error {
  constructor(
    readonly code: string,
    message: string,
  ) {
    super(message)
  }
}
