import { message } from '#catalogue/message'
import type { Call, Calls } from '#contract/bridge'
import { PIN_NEEDED, UNLOCKED_MINUTES } from '#contract/pin'
import type { PlayerDraft } from '#contract/players'
import { ok, refuse, type Result } from '#contract/result'
import type { World } from '../world'
import { findPlayer } from '../players/players'
import { lock, pinHashOf } from './pin'

type Condition<Args extends unknown[]> = (world: World, ...args: Args) => boolean

const always = (): boolean => true

/** Pupils may add themselves and choose their looks, but the register's names are the teacher's. */
function renames(world: World, { id, name }: PlayerDraft): boolean {
  const old = id === undefined ? undefined : findPlayer(world.profile, id)
  return old !== undefined && old.namedAt !== '' && old.name !== name
}

/** The calls that need the PIN, and when. */
const GUARDED: { [Name in Call]?: Condition<Parameters<Calls[Name]>> } = {
  clearBoard: always,
  savePlayer: renames,
  deletePlayer: always,
  saveWordList: always,
  deleteWordList: always,
  putBackWordList: always,
  emptyBin: always,
  listReport: always,
  exportReport: always,
  addPupils: always,
  changePupils: always,
  deletePupils: always,
  saveWeek: always,
  exportClass: always,
  openClassFile: always,
  openResults: always,
  exportBackup: always,
  previewBackup: always,
  restoreBackup: always,
  undoRestore: always,
  setPin: always,
  removePin: always,
}

/** These lock: whoever makes a move may well be a child who has been handed the computer. */
const MOVES: Call[] = ['play', 'playTeams', 'answerTraining']

/** By the system's clock, as the monotonic one stops while a laptop is shut. */
function isUnlocked(world: World): boolean {
  if (!world.unlockedAt) return false
  const minutes = (world.now().getTime() - world.unlockedAt.getTime()) / 60_000
  return minutes >= 0 && minutes < UNLOCKED_MINUTES
}

/** Decides, for the gateway, whether a call may reach its handler. */
export function admit(world: World, call: Call, args: unknown[]): Result<null> {
  if (MOVES.includes(call)) return lock(world)
  const isGuarded = GUARDED[call] as Condition<unknown[]> | undefined
  if (!isGuarded?.(world, ...args) || !pinHashOf(world)) return ok(null)
  if (!isUnlocked(world)) return refuse(PIN_NEEDED, message('pin.needed'))
  world.unlockedAt = world.now()
  return ok(null)
}
