import * as v from 'valibot'
import type { DailyView } from '../daily'
import { matchSetupSchema, type MatchView } from '../match'
import { moveSchema } from '../moves'
import type { PastDaily, RoundView } from '../round'
import { count, date, text } from '../schemas'
import { modeSchema, setupSchema } from '../setup'
import { teamsSetupSchema, type TeamsView } from '../teams'
import { LIST_LIMITS } from '../word-lists'
import { call } from './call'

/** A caller may spell out what starting does anyway. */
const abandon = v.optional(v.literal('abandon'))
const keptSecret = v.object({ text: text(100), clue: v.optional(text(LIST_LIMITS.clueLength)) })

export const contestCalls = {
  /** Replaces any round in progress. A begun one counts as lost once the new one is dealt. */
  startRound: call('player', setupSchema, abandon).gives<RoundView>(),
  /** The same, with the current player's remembered options. */
  startGame: call('player', modeSchema, abandon).gives<RoundView>(),
  startChallenge: call('player', text(2000), abandon).gives<RoundView>(),
  /** The code of a setup that names its secret, or else of the round just finished. */
  challengeCode: call('anyone', v.optional(setupSchema)).gives<string>(),

  /** With a number, the results are only this month's and those of so many before it. */
  daily: call('anyone', v.optional(v.pipe(count, v.maxValue(12_000)))).gives<DailyView>(),
  /** A day's puzzle, in the language of the player's words. A past day's mends no streak. */
  startDaily: call('player', modeSchema, date).gives<RoundView>(),
  /** Without a language, it is the puzzle in that of the player's words. */
  pastDaily: call('anyone', modeSchema, date, v.optional(text(20))).gives<PastDaily>(),

  startMatch: call('anyone', matchSetupSchema).gives<MatchView>(),
  currentMatch: call('anyone').gives<MatchView | null>(),
  playTurn: call('player', v.optional(keptSecret)).gives<RoundView>(),
  endMatch: call('anyone').gives<null>(),

  /** Teams share one round, which counts for no player and replaces nobody's own. */
  startTeams: call('adult-for-players', teamsSetupSchema).gives<TeamsView>(),
  currentTeams: call('anyone').gives<TeamsView | null>(),
  playTeams: call('player', moveSchema).gives<TeamsView>(),
  nextTeamsRound: call('anyone').gives<TeamsView>(),
  endTeams: call('adult').gives<null>(),
}
