import type { Message } from '#catalogue/message'
import type { Move } from '#contract/moves'
import type { BoardView, Setup } from '#contract/setup'

/** An everyday word, for an example that needs one. */
export interface ExampleWord {
  word: string
  language: string
}

/** A short round that shows the rules. The engine plays it as it would any other. */
export interface Example<View extends BoardView = BoardView> {
  setup: Setup
  /** What the player knows before the first move. */
  opening: Message
  nextMove(view: View): { move: Move; caption: Message }
}
