import * as v from 'valibot'
import type { ExampleFrame } from '../example'
import { moveSchema } from '../moves'
import type { Range } from '../range'
import type { RoundView, WordCheck } from '../round'
import { modeSchema } from '../setup'
import { call, typed } from './call'

export const playCalls = {
  /** Reads the two ends of a custom range as typed, and its step unless that follows from them. */
  readRange: call('anyone', typed, typed, v.optional(typed)).gives<Range>(),
  /** A round played for show, which changes nothing. Empty if the game has none. */
  example: call('anyone', modeSchema).gives<ExampleFrame[]>(),
  /** The begun round that starting another would replace. */
  roundAtStake: call('anyone').gives<RoundView | null>(),
  /** The current player's round, though a match's turn may be on show in its place. */
  ownRound: call('anyone').gives<RoundView | null>(),
  returnToRound: call('player').gives<RoundView>(),
  play: call('player', moveSchema).gives<RoundView>(),
  currentRound: call('anyone').gives<RoundView | null>(),
  pause: call('anyone').gives<RoundView | null>(),
  resume: call('anyone').gives<RoundView | null>(),
  /** After the computer has lost at guessing the player's word. */
  tellWord: call('anyone', typed).gives<WordCheck>(),
  /** Initials for the round just won. Resolves once the score is on disk. */
  signScore: call('anyone', typed).gives<RoundView>(),
  /** Puts initials on the score as they are typed, so that leaving loses none. */
  draftInitials: call('anyone', typed).gives<RoundView>(),
}
