import * as v from 'valibot'
import type { RoundView } from './round'
import { count, text } from './schemas'
import { setupSchema } from './setup'

export const TEAM_LIMITS = { minTeams: 2, maxTeams: 6, maxRounds: 30, nameLength: 20 } as const

export const teamsSetupSchema = v.object({
  /** An empty name gets a number. */
  names: v.pipe(v.array(text(200)), v.maxLength(100)),
  rounds: count,
  game: setupSchema,
})
export type TeamsSetup = v.InferOutput<typeof teamsSetupSchema>

export interface TeamsView {
  setup: TeamsSetup
  /** In the order of play. Teams that tie share a place. */
  teams: { name: Wording; points: number; place: number }[]
  /** From 1. */
  roundNumber: number
  round: RoundView
  /** The index of the team to guess, while the round lasts. */
  turn?: number
  /** What the last guess earned, and for whom. */
  gain?: { team: number; points: number }
  /** The last round is over. */
  over: boolean
}
