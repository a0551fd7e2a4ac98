import * as v from 'valibot'
import { moveSchema } from '#contract/moves'
import type { RoundView } from '#contract/round'
import { apply, isOver, summaryOf, viewOf } from '../../engine/core/round'
import { testedList } from '../../engine/games'
import { stopped, type ActiveRound } from '../active-round'
import { findPlayer } from '../players/players'
import { ownRound, setActiveRound } from '../records/in-progress'
import { endRound, type World } from '../world'
import { endRun } from './clock'
import { roundView } from './view'

function isBegun({ round, clock }: ActiveRound): boolean {
  // An option can make a round a helped one before the player has touched it.
  const tookHelp =
    summaryOf(round).helped && round.record.moves.some((move) => v.is(moveSchema, move))
  return viewOf(round).guesses > 0 || tookHelp || clock?.previous !== undefined
}

/** A daily is put aside, a match turn is kept apart and a test is taken up again, so none is at stake. */
function atStake(world: World): ActiveRound | null {
  const own = ownRound(world)
  // A beginner could not read the question, so their round is dropped and counts for nothing.
  if (own && !own.clock && findPlayer(world.profile, own.playerId)?.stage === 'starting')
    return null
  if (own && testedList(own.round.record.setup) !== undefined) return null
  return own && !own.daily && !isOver(own.round) && isBegun(own) ? own : null
}

/** The begun round that starting another would replace. */
export function roundAtStake(world: World): RoundView | null {
  const active = atStake(world)
  return active && roundView(world, active)
}

/** Ends that round as a loss. A run keeps what it has solved, and one that cannot be lost stays. */
export function abandonRound(world: World): void {
  const begun = atStake(world)
  if (!begun) return
  const active = stopped(world, begun)
  const lost = apply(active.round, { type: 'give-up' })
  if (!lost.ok) return
  setActiveRound(
    world,
    active.clock ? endRun(world, active) : endRound(world, { ...active, round: lost.value }),
  )
}
