import type { BoardInfo } from '#contract/scores'
import { boardFor } from '../../engine/modes'
import { summaryOf } from '../../engine/round'
import type { ActiveRound } from '../rounds/active-round'

/** The board that the round counts for, if it still counts. */
export function boardOf({ round, match, clock }: ActiveRound): BoardInfo | undefined {
  return match || clock?.helped || summaryOf(round).helped
    ? undefined
    : boardFor(round.record.setup)
}

/** Players are compared in these, so the coach keeps quiet. */
export function isContest({ daily, match, clock }: ActiveRound): boolean {
  return Boolean(daily ?? match ?? clock)
}
