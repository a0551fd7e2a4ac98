// A pupil's computer's side of a class file: it replaces its copy of that class, and nothing else.
import { randomUUID } from 'node:crypto'
import { isDeepStrictEqual } from 'node:util'
import * as v from 'valibot'
import { message } from '#catalogue/message'
import type { Week } from '#contract/class'
import { MOST_PLAYERS } from '#contract/players'
import { ok, refuse, type Result } from '#contract/result'
import { settingChangesSchema } from '#contract/settings'
import { updateDevice, type Profile } from '../../storage/profile'
import { FIRST_ID, isLater, listKey, type ListRow, type PlayerRow } from '../../storage/rows'
import { hashOf } from '../../storage/saved-file'
import { deleteWordList } from '../library/bin'
import { sendOverview } from '../players/overview'
import { putSettings, translatorOf } from '../players/settings'
import { removePlayer } from '../records/remove-player'
import type { World } from '../world'
import {
  classCopies,
  erasedHere,
  isKnownAs,
  ownClass,
  ownPupils,
  pupilsOf,
  type ClassCopy,
} from './classes'
import { isUnnumbered, readClassFile, type ClassFile, type Pupil } from './file-format'
import { pinOf, setClassPin } from './pin'
import { cameFromRelease2, weekOf } from './week'

function holdsAnyOf(players: PlayerRow[], { pupils }: ClassFile): boolean {
  return pupils.some(({ identities }) => players.some((player) => isKnownAs(player, identities)))
}

/** A file of release 2 does not name its class, so it is known by its pupils. */
function isOwn({ profile }: World, file: ClassFile): boolean {
  if (!isUnnumbered(file)) return profile.classes.get(file.id)?.own !== undefined
  const erased = erasedHere(profile)
  const isTeachers = ownClass(profile) ?? (profile.week.get('week') && !cameFromRelease2(profile))
  return (
    Boolean(isTeachers) &&
    (holdsAnyOf(ownPupils(profile), file) ||
      file.pupils.some(({ identities }) => identities.some((own) => erased.includes(hashOf(own)))))
  )
}

function copyFor(profile: Profile, file: ClassFile): ClassCopy | undefined {
  const copies = classCopies(profile)
  return (
    copies.find(({ id }) => id === file.id) ??
    copies.find(
      (copy) =>
        (isUnnumbered(copy) || isUnnumbered(file)) && holdsAnyOf(pupilsOf(profile, copy.id), file),
    )
  )
}

/** Without numbers there are only the dates, which one teacher's clock gave to both. */
function isOlder(file: ClassFile, held: ClassCopy): boolean {
  return isUnnumbered(held) && isUnnumbered(file)
    ? file.madeAt < held.copy.madeAt
    : isLater(held.issue, file.issue)
}

/** The class's pupils here, and then those whom release 2 may have brought without a class. */
function candidatesIn(profile: Profile, held: ClassCopy | undefined): PlayerRow[] {
  const unclassed = profile.players.all().filter(({ classId }) => classId === undefined)
  return [...(held ? pupilsOf(profile, held.id) : []), ...unclassed]
}

function freeId(profile: Profile, wanted: string): string {
  return wanted === FIRST_ID || profile.players.get(wanted) ? randomUUID() : wanted
}

/**
 * The register's facts are always the teacher's. A pupil's looks and options are their own, until
 * the teacher chooses something new or the pupil's stage has to be put right.
 */
function putPupil(world: World, file: ClassFile, pupil: Pupil, here?: PlayerRow): void {
  const { identities, name, initials, stage, group, colour, avatar, options } = pupil
  const given: Record<string, unknown> = { ...options, colour, avatar }
  const before = here?.stage === stage ? here?.given : undefined
  const isNew = (field: string): boolean =>
    !before || !isDeepStrictEqual(before[field], given[field])
  const id = here?.id ?? freeId(world.profile, pupil.id)
  if (here && here.stage !== stage) world.profile.options.within(id).clear()
  world.profile.players.put({
    rung: 0,
    ...here,
    ...{ id, classId: file.id, identities, name, initials, stage, group, given },
    // Any name that the teacher has given is later, should a backup bring the two together.
    namedAt: new Date(0).toISOString(),
    setAt: undefined,
    colour: here && !isNew('colour') ? here.colour : colour,
    avatar: isNew('avatar') ? avatar : here?.avatar,
  })
  for (const [option, value] of Object.entries(options)) {
    const change = { [option]: value }
    if (isNew(option) && v.is(settingChangesSchema, change)) putSettings(world, id, change)
  }
}

function replacePupils(world: World, file: ClassFile, held: ClassCopy | undefined): void {
  const { profile } = world
  const left = candidatesIn(profile, held)
  for (const pupil of file.pupils) {
    const at = left.findIndex((player) => isKnownAs(player, pupil.identities))
    putPupil(world, file, pupil, at < 0 ? undefined : left.splice(at, 1)[0])
  }
  for (const player of left) {
    const hashes = player.identities.map(hashOf)
    const group = hashes.map((hash) => file.others[hash]).find((each) => each !== undefined)
    if (hashes.some((hash) => file.erased.includes(hash))) removePlayer(world, player.id)
    else if (player.classId !== undefined || group !== undefined) {
      profile.players.put({ ...player, classId: file.id, group: group ?? player.group })
    }
  }
}

function fingerprintOf({ name, language, words }: ListRow): string {
  return hashOf(JSON.stringify([name, language, words]))
}

/** Gives the fingerprints of all the class's lists. One that was changed here is kept as a copy. */
async function replaceLists(
  world: World,
  file: ClassFile,
  brought: Record<string, string>,
): Promise<Record<string, string>> {
  const { lists, bin } = world.profile
  const { t } = await translatorOf(world)
  const isAsBrought = (list: ListRow): boolean => brought[list.id] === fingerprintOf(list)
  for (const list of file.lists) {
    const here = lists.get(list.id)
    if (here && !isAsBrought(here) && !isDeepStrictEqual(here.words, list.words)) {
      lists.put({ ...here, id: randomUUID(), name: t('class-file.list-copy', { name: here.name }) })
    }
    lists.put(list)
    bin.delete(list.id)
  }
  for (const id of isUnnumbered(file) ? [] : Object.keys(brought)) {
    const here = !file.listKeys.includes(listKey(id)) && lists.get(id)
    if (here && isAsBrought(here)) deleteWordList(world, id)
  }
  const sent = file.lists.map((list) => [list.id, fingerprintOf(list)])
  return { ...brought, ...Object.fromEntries(sent) }
}

export async function openClassFile(world: World, bytes: Uint8Array): Promise<Result<Week>> {
  const { profile } = world
  const read = readClassFile(bytes)
  if (!read.ok) return read
  if (isOwn(world, read.value)) return refuse('own-class', message('class-file.own'))
  const held = copyFor(profile, read.value)
  if (held && isOlder(read.value, held)) {
    return refuse('older-file', message('class-file.older', { name: held.name }))
  }
  const file = held && isUnnumbered(read.value) ? { ...read.value, id: held.id } : read.value
  const candidates = candidatesIn(profile, held)
  const replacesRelease2 = cameFromRelease2(profile) && holdsAnyOf(candidates, file)

  const action = profile.begin()
  replacePupils(world, file, held)
  const excess = profile.players.all().length - MOST_PLAYERS
  if (excess > 0) action.rollBack()
  action.end()
  if (excess > 0) {
    return refuse('too-many-players', message('backup.too-many', { most: MOST_PLAYERS, excess }))
  }

  // Release 2 kept the teacher's week and PIN as this computer's own.
  const heldPin = replacesRelease2 ? pinOf(world) : held && pinOf(world, held.id)
  if (replacesRelease2) for (const table of [profile.week, profile.pin]) table.clear()
  if (held) forgetCopy(world, held.id)
  const { id, name, issue, plan, madeAt, listKeys } = file
  const lists = await replaceLists(world, file, held?.copy.lists ?? {})
  profile.classes.put({ id, name, issue, copy: { plan, madeAt, lists, listKeys } })
  updateDevice(profile, { lastClass: id })
  setClassPin(world, id, file.pin ?? (file.keepsPin ? heldPin : undefined))
  sendOverview(world)
  return ok(weekOf(world, plan, 'opened', file.pupils[0]?.group))
}

function forgetCopy(world: World, classId: string): void {
  world.profile.classes.delete(classId)
  setClassPin(world, classId, undefined)
}

/** Erases a class's pupils and their work from this computer. Its lists go to the bin. */
export function removeClass(world: World, classId: string): Result<null> {
  const { profile } = world
  const held = classCopies(profile).find(({ id }) => id === classId)
  if (!held) return refuse('unknown-class', message('class-file.no-class'))
  for (const { id } of pupilsOf(profile, classId)) removePlayer(world, id)
  for (const id of Object.keys(held.copy.lists)) deleteWordList(world, id)
  forgetCopy(world, classId)
  sendOverview(world)
  return ok(null)
}
