/** A failure that the user can put right, so it is shown without a stack trace. */
export class SetupError extends Error {}

/**
 * Writes to stderr, which leaves stdout to the command being run.
 * @param {string} message
 */
export function say(message) {
  console.error(`guesswork: ${message}`)
}

/** @param {() => Promise<number>} main resolves to the exit code */
export async function exitWith(main) {
  try {
    process.exitCode = await main()
  } catch (error) {
    if (!(error instanceof SetupError)) throw error
    say(error.message)
    process.exitCode = 1
  }
}
