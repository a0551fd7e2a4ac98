import { message } from '#catalogue/message'
import { DECLARATIONS, type ArgsOf, type Call, type CallBy } from '#contract/bridge'
import type { Caller } from '#contract/calls/call'
import { PIN_NEEDED } from '#contract/pin'
import { ok, refuse, type Result } from '#contract/result'
import { currentPlayerId, findPlayer } from '../players/players'
import type { World } from '../world'
import { isOpenToAdult, lock } from './pin'

type Decision<Args extends unknown[]> = (world: World, ...args: Args) => Caller

function ownOrAdult({ profile }: World, playerId: string): 'anyone' | 'adult' {
  return playerId === currentPlayerId(profile) ? 'anyone' : 'adult'
}

const DECISIONS: { [Name in CallBy<'depends'>]: Decision<ArgsOf<Name>> } = {
  // Pupils may add themselves and choose their own looks, but names and classmates are the teacher's.
  savePlayer({ profile }, { id, name }) {
    const old = id === undefined ? undefined : findPlayer(profile, id)
    if (!old) return 'anyone'
    const renames = old.namedAt !== '' && old.name !== name
    return renames || id !== currentPlayerId(profile) ? 'adult' : 'anyone'
  },
  statistics: ownOrAdult,
  puzzleRating: ownOrAdult,
  changeSettings: (_, { playerId }) => (playerId === undefined ? 'anyone' : 'player'),
}

/** Decides, for the gateway, whether a call may reach its handler. */
export function admit(world: World, call: Call, args: unknown[]): Result<null> {
  const declared = DECLARATIONS[call].who
  const who =
    declared === 'depends'
      ? (DECISIONS[call as CallBy<'depends'>] as Decision<unknown[]>)(world, ...args)
      : declared
  const needsPin = who === 'adult' || who === 'adult-for-players'
  if (needsPin && !isOpenToAdult(world)) return refuse(PIN_NEEDED, message('pin.needed'))
  return who === 'player' || who === 'adult-for-players' ? lock(world) : ok(null)
}
