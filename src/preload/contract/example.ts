import type { RoundView } from './round'

/** The board of the Rules page's example, and what the player has just done to it. */
export interface ExampleFrame {
  round: RoundView
  caption: Wording
}
