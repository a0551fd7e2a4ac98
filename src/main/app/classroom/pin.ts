import { randomBytes, scrypt } from 'node:crypto'
import { rmdir } from 'node:fs/promises'
import path from 'node:path'
import { promisify } from 'node:util'
import { message } from '#catalogue/message'
import { PIN_DIGITS, RESET_FOLDER, UNLOCKED_MINUTES, type PinStatus } from '#contract/pin'
import { ok, refuse, type Result } from '#contract/result'
import { updateDevice } from '../../storage/profile'
import { HASH_BYTES, SALT_BYTES, type PinHash } from '../../storage/rows'
import { hashOf } from '../../storage/saved-file'
import { keptFor, type World } from '../world'

const FREE_TRIES = 5
const WAIT_MS = 30_000

const lockOf = keptFor<{
  /** When the PIN was last typed or relied on. */
  unlockedAt?: Date
  /** How many in a row, and the monotonic time of the last. */
  wrongPins?: { count: number; at: number }
}>()

/** Japanese and Chinese keyboards type full-width digits. */
function digitsOf(typed: string): string {
  return typed.normalize('NFKC').trim()
}

async function pinHash(digits: string, salt: string): Promise<string> {
  const hash = await promisify<string, string, number, Buffer>(scrypt)(digits, salt, HASH_BYTES)
  return hash.toString('hex')
}

function rowOf(classId?: string): string {
  return classId === undefined ? 'pin' : `class/${hashOf(classId)}`
}

/** The one that was set here, or that a class's file brought. Any of them unlocks. */
export function pinOf({ profile }: World, classId?: string): PinHash | undefined {
  const row = profile.pin.get(rowOf(classId))
  return row && { salt: row.salt, hash: row.hash }
}

function hasPin({ profile }: World): boolean {
  return profile.pin.all().length > 0
}

export function pinStatus(world: World): PinStatus {
  return { isSet: hasPin(world), folder: world.profile.folder }
}

export function lock(world: World): Result<null> {
  lockOf(world).unlockedAt = undefined
  return ok(null)
}

/** Relying on the PIN keeps it open. By the system's clock, as the other stops while a laptop is shut. */
export function isOpenToAdult(world: World): boolean {
  if (!hasPin(world)) return true
  const state = lockOf(world)
  const minutes = (world.now().getTime() - (state.unlockedAt?.getTime() ?? -Infinity)) / 60_000
  const isOpen = minutes >= 0 && minutes < UNLOCKED_MINUTES
  if (isOpen) state.unlockedAt = world.now()
  return isOpen
}

export async function setPin(world: World, typed: string): Promise<Result<null>> {
  const digits = digitsOf(typed)
  const { least, most } = PIN_DIGITS
  if (!/^\p{Nd}*$/u.test(digits) || digits.length < least || digits.length > most) {
    return refuse('bad-pin', message('pin.digits', PIN_DIGITS))
  }
  const salt = randomBytes(SALT_BYTES).toString('hex')
  const hash = await pinHash(digits, salt)
  world.profile.pin.clear()
  world.profile.pin.put({ id: rowOf(), salt, hash })
  lockOf(world).unlockedAt = world.now()
  return ok(null)
}

export function removePin(world: World): Result<null> {
  world.profile.pin.clear()
  updateDevice(world.profile, { removedPin: true })
  lockOf(world).wrongPins = undefined
  return ok(null)
}

/** Takes on a class's PIN, or its lack of one, and locks, since a pupil sits down next. */
export function setClassPin(world: World, classId: string, pin: PinHash | undefined): void {
  const id = rowOf(classId)
  if (pin) world.profile.pin.put({ id, salt: pin.salt, hash: pin.hash })
  else world.profile.pin.delete(id)
  lock(world)
}

export async function unlock(world: World, typed: string): Promise<Result<null>> {
  if (!hasPin(world)) return ok(null)
  const { count, at } = lockOf(world).wrongPins ?? { count: 0, at: 0 }
  const seconds = Math.ceil((at + WAIT_MS - world.monotonic()) / 1000)
  if (count >= FREE_TRIES && seconds > 0) {
    return refuse('pin-wait', message('pin.wait', { seconds }))
  }
  const fits = async ({ salt, hash }: PinHash): Promise<boolean> =>
    (await pinHash(digitsOf(typed), salt)) === hash
  if (!(await Promise.all(world.profile.pin.all().map(fits))).includes(true)) {
    lockOf(world).wrongPins = { count: count + 1, at: world.monotonic() }
    return refuse('wrong-pin', message('pin.wrong'))
  }
  lockOf(world).wrongPins = undefined
  lockOf(world).unlockedAt = world.now()
  return ok(null)
}

/** Removing the reset folder proves that it was there, and leaves it no use a second time. */
export async function resetPin(world: World): Promise<Result<null>> {
  try {
    await rmdir(path.join(world.profile.folder, RESET_FOLDER))
  } catch {
    return refuse('no-reset-folder', message('pin.reset-missing', { name: RESET_FOLDER }))
  }
  return removePin(world)
}
