import { message } from '#catalogue/message'
import { DECLARATIONS, type ArgsOf, type Call, type CallBy } from '#contract/bridge'
import { PIN_NEEDED } from '#contract/pin'
import type { PlayerDraft } from '#contract/players'
import { ok, refuse, type Result } from '#contract/result'
import { findPlayer } from '../players/players'
import type { World } from '../world'
import { isOpenToAdult, lock } from './pin'

type Condition<Args extends unknown[]> = (world: World, ...args: Args) => boolean

/** Pupils may add themselves and choose their looks, but the register's names are the teacher's. */
function renames(world: World, { id, name }: PlayerDraft): boolean {
  const old = id === undefined ? undefined : findPlayer(world.profile, id)
  return old !== undefined && old.namedAt !== '' && old.name !== name
}

const NEEDS_ADULT: { [Name in CallBy<'sometimes-adult'>]: Condition<ArgsOf<Name>> } = {
  savePlayer: renames,
}

function needsAdult(world: World, call: Call, args: unknown[]): boolean {
  const { who } = DECLARATIONS[call]
  if (who !== 'sometimes-adult') return who === 'adult'
  return (NEEDS_ADULT[call as CallBy<typeof who>] as Condition<unknown[]>)(world, ...args)
}

/** Decides, for the gateway, whether a call may reach its handler. */
export function admit(world: World, call: Call, args: unknown[]): Result<null> {
  if (DECLARATIONS[call].who === 'player') return lock(world)
  return !needsAdult(world, call, args) || isOpenToAdult(world)
    ? ok(null)
    : refuse(PIN_NEEDED, message('pin.needed'))
}
