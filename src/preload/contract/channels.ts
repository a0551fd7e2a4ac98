// Apart from the calls, so that the preload need not load their schemas.
import type { Call } from './bridge'

export const EVENT_CHANNEL = 'guesswork:event'

export function channelOf(call: Call): string {
  return `guesswork:${call}`
}
