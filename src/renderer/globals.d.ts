import type { Bridge } from '#contract/bridge'

declare global {
  /** Text for the player. The gateway has written it out before it gets here. */
  type Wording = string

  interface Window {
    guesswork: Bridge
  }
}
