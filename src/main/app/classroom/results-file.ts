// A results file holds one class's tries. Opening it adds, renames and changes nobody.
import { isDeepStrictEqual } from 'node:util'
import { message } from '#catalogue/message'
import { BACKUP_BYTES } from '#contract/backup'
import type { NamedFile, OpenedResults } from '#contract/class'
import { ok, refuse, type Refusal, type Result } from '#contract/result'
import { STARTER_PREFIX } from '#contract/starter-lists'
import { incomplete } from '../../storage/backup/archive'
import { keepForUndo, rowChanges } from '../../storage/backup/undo'
import { updateDevice, type Action, type Profile } from '../../storage/profile'
import { isLater, listKey, type PlayerRow } from '../../storage/rows'
import { hashOf } from '../../storage/saved-file'
import { lastKeyOf, TABLES, type RowOf } from '../../storage/tables'
import { deckId } from '../library/tries'
import { sendOverview } from '../players/overview'
import type { World } from '../world'
import {
  classCopies,
  erasedHere,
  foundClass,
  hasList,
  isKnownAs,
  ownClass,
  ownPupils,
  pupilsOf,
  type ClassCopy,
} from './classes'
import {
  isUnnumbered,
  readResultsFile,
  exportOf,
  type ResultsFile,
  type ClassExport,
} from './file-format'
import { cameFromRelease2, listsIn, ownPlan, updateWeek } from './week'

type TryRow = RowOf<'tries'>
type Person = ResultsFile['people'][number]

function workOf(profile: Profile, player: PlayerRow, isSent: (listId: string) => boolean): Person {
  const tries = profile.tries.within(player.id).all()
  const { id, identities, name } = player
  return { id, identities, name, tries: tries.filter(({ list }) => isSent(list)) }
}

/** Those who have practised a class's lists without being in it, such as a child who added their own name. */
export function guestsOf(profile: Profile, held: ClassCopy): PlayerRow[] {
  const listIds = [...Object.keys(held.copy.lists), ...listsIn(held.copy.plan)]
  return profile.players
    .all()
    .filter(({ classId }) => classId === undefined)
    .filter(({ id }) =>
      listIds.some((listId) => profile.tries.within(id, listKey(listId)).all()[0]),
    )
}

function resultsOfCopy(profile: Profile, held: ClassCopy, guestIds: string[]): ResultsFile {
  const guests = guestsOf(profile, held).filter(({ id }) => guestIds.includes(id))
  const people = [
    ...pupilsOf(profile, held.id).map((pupil) =>
      workOf(
        profile,
        pupil,
        (listId) => hasList(held, listId) || listId.startsWith(STARTER_PREFIX),
      ),
    ),
    ...guests.map((guest) => workOf(profile, guest, (listId) => hasList(held, listId))),
  ]
  const of = isUnnumbered(held) ? undefined : { id: held.id, issue: held.issue }
  return { kind: 'results', of, people }
}

/** From a second computer of the teacher's, or from one whose week came with a file of release 2. */
function ownResults(world: World): ResultsFile | undefined {
  const { profile } = world
  const row = ownClass(profile)
  const isFromFile = cameFromRelease2(profile)
  if (!row && !isFromFile) return undefined
  const week = listsIn(ownPlan(world))
  const isSent = (listId: string): boolean => !isFromFile || week.includes(listId)
  const people = ownPupils(profile).map((pupil) => workOf(profile, pupil, isSent))
  return {
    kind: 'results',
    of: isFromFile ? undefined : row && { id: row.id, issue: row.issue },
    people,
  }
}

/** Every try ever made here, so that a file which went astray is made good by the next. */
export function writeResults(
  world: World,
  classId?: string,
  guestIds: string[] = [],
): Result<ClassExport> {
  const { profile } = world
  const held = classCopies(profile).find(({ id }) => id === (classId ?? id))
  const file = held ? resultsOfCopy(profile, held, guestIds) : !classId && ownResults(world)
  if (!file) return refuse('unknown-class', message('class-file.no-class'))
  if (profile.files.locked.has('tries')) return incomplete('tries')
  const people = file.people.filter(({ tries }) => tries.length > 0)
  if (people.length === 0) return refuse('no-results', message('class-file.no-results'))
  return ok(exportOf((held ?? ownClass(profile))?.name ?? '', { ...file, people }, world.now()))
}

/** Gives the number of tries that are new. One that is here already can only grow. */
function addTries(world: World, playerId: string, tries: TryRow[]): number {
  const table = world.profile.tries
  let added = 0
  for (const row of tries) {
    const id = `${deckId(playerId, row.list)}/${lastKeyOf(row.id)}`
    const here = table.get(id)
    const received = here ? here.received : world.now().toISOString()
    const incoming = { ...row, id, ...(received && { received }) }
    const [joined] = here ? (TABLES.tries.merge?.([here], [incoming]) ?? []) : [incoming]
    if (!isDeepStrictEqual(joined, here)) table.put(joined as TryRow)
    added += Number(!here)
  }
  return added
}

/** A backup may be behind the files that its class has had. The next file must still be the latest. */
function catchUp(profile: Profile, { of }: ResultsFile): void {
  const row = of && profile.classes.get(of.id)
  if (!row?.own || !of || !isLater(of.issue, row.issue)) return
  profile.classes.put({ ...row, issue: of.issue })
  updateDevice(profile, { generation: undefined })
}

/** A person's key is the same in every file, and tells nothing about them. */
function keyOf({ identities }: Person): string {
  return hashOf(identities[0] ?? '')
}

function pupilFor(profile: Profile, person: Person, classId?: string): PlayerRow | undefined {
  const known = profile.players.all().filter((player) => isKnownAs(player, person.identities))
  // Release 2 could make one player of two namesakes, whose lists then tell their tries apart.
  const pupil = known.find((player) => player.classId === classId) ?? known[0]
  const assigned = ownClass(profile)?.own.assigned[keyOf(person)]
  return (
    pupil ??
    ownPupils(profile).find(({ identities }) => identities.map(hashOf).includes(assigned ?? ''))
  )
}

function assign(world: World, key: string, playerId: string): void {
  const identity = ownPupils(world.profile).find(({ id }) => id === playerId)?.identities[0]
  if (!identity) return
  const row = foundClass(world)
  const assigned = { ...row.own.assigned, [key]: hashOf(identity) }
  world.profile.classes.put({ ...row, own: { ...row.own, assigned } })
}

function openOne(world: World, { name, bytes }: NamedFile): OpenedResults {
  const { profile } = world
  const opened: OpenedResults = { name, tries: 0, strangers: [], leftOut: 0 }
  const failed = ({ message: problem }: Pick<Refusal, 'message'>): OpenedResults => ({
    ...opened,
    problem,
  })
  const read = readResultsFile(bytes)
  if (!read.ok) return failed(read.error)
  const { of, people } = read.value
  const isOurs = !of || profile.classes.get(of.id) || people.some((each) => pupilFor(profile, each))
  if (!isOurs) return failed({ message: message('class-file.other-class') })

  catchUp(profile, read.value)
  const erased = erasedHere(profile)
  // Release 2 sent whatever had been practised on the computer.
  const isOurList = ({ list }: TryRow): boolean =>
    of !== undefined ||
    list.startsWith(STARTER_PREFIX) ||
    Boolean(profile.listIndex.get(list) ?? profile.bin.get(list))
  for (const person of people) {
    const tries = person.tries.filter(isOurList)
    const pupil = pupilFor(profile, person, of?.id)
    if (pupil) opened.tries += addTries(world, pupil.id, tries)
    else if (person.identities.some((identity) => erased.includes(hashOf(identity))))
      opened.leftOut++
    else if (tries.length > 0) {
      opened.strangers.push({ key: keyOf(person), name: person.name, tries: tries.length })
    }
  }
  return opened
}

/** A bad file does not hold up the others. `assigned` gives strangers' work to pupils, from now on. */
export function openResults(
  world: World,
  action: Action,
  files: NamedFile[],
  assigned: Record<string, string> = {},
): Result<OpenedResults[]> {
  if (files.reduce((sum, { bytes }) => sum + bytes.length, 0) > BACKUP_BYTES) {
    return refuse('too-big', message('class-file.too-big'))
  }
  for (const [key, playerId] of Object.entries(assigned)) assign(world, key, playerId)
  const opened = files.map((file) => openOne(world, file))
  if (opened.some(({ tries }) => tries > 0)) {
    if (world.profile.week.get('week')) updateWeek(world, { state: 'collected' })
    keepForUndo(world.profile, rowChanges(action.changes), world.now())
    sendOverview(world)
  }
  return ok(opened)
}
