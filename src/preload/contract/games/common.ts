import * as v from 'valibot'
import type { CommonView } from '../board'
import { text } from '../schemas'

type MoveSchema = v.GenericSchema<unknown, { type: string }>

/** All that the two sides of the bridge have to agree on about one game. */
export interface GameContract {
  setup: v.GenericSchema<unknown, { mode: string }>
  /** Settings of its own, each with its default. They are saved under these names. */
  options: v.ObjectEntries
  /** What the page may send. */
  moves: readonly MoveSchema[]
  /** What only the main process adds to a round's record. */
  computerMoves: readonly MoveSchema[]
  habits: readonly string[]
  /** What only goes out to the page needs no schema. */
  types: {
    view: CommonView<string>
    /** What a step of its review holds beside the grade. */
    detail?: object
    /** What a player has before them in a retry. */
    position?: object
    /** All that one of its puzzles shows. */
    puzzle?: object
    /** The fields that it adds to `Figures`. */
    figures?: object
  }
}

// Games that give a move the same name share its schema.
export const GUESS = v.object({ type: v.literal('guess'), text: text(1000) })
export const HINT = v.object({ type: v.literal('hint') })
export const GIVE_UP = v.object({ type: v.literal('give-up') })
export const UNDO = v.object({ type: v.literal('undo') })
/** The player's own secret, logged after the end once `checkSecret` has accepted it. */
export const TOLD = v.object({ type: v.literal('told'), secret: text(200) })
