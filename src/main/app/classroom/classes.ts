// Which class each player belongs to. A profile owns at most one, and may hold copies of others.
import { randomUUID } from 'node:crypto'
import { GROUP_LENGTH } from '#contract/class'
import { deviceOf, updateDevice, type Profile } from '../../storage/profile'
import { listKey, type ClassRow, type PlayerRow } from '../../storage/rows'
import { hashOf } from '../../storage/saved-file'
import { playersOf } from '../players/players'
import type { World } from '../world'

export type OwnClass = ClassRow & Required<Pick<ClassRow, 'own'>>
export type ClassCopy = ClassRow & Required<Pick<ClassRow, 'copy'>>

/** Two teachers' backups in one profile make one register, which goes on under one of their ids. */
export function ownClass({ classes }: Profile): OwnClass | undefined {
  const owned = classes.all().filter((row): row is OwnClass => row.own !== undefined)
  return owned.toSorted((a, b) => (a.id < b.id ? -1 : 1))[0]
}

/** A family never needs one, so it is made when a teacher first does. */
export function foundClass({ profile, random }: World): OwnClass {
  const groups = [...new Set(ownPupils(profile).map(({ group }) => group ?? ''))].sort()
  // The class next door may have a Red and a Blue too, but not a 4B and a 4C.
  const areOwn = groups.length === 1 || groups.every((group) => /\d\s?\p{L}/u.test(group))
  const name = groups.join(', ')
  const founded = ownClass(profile) ?? {
    id: randomUUID(),
    // Until it is named, its groups or a number tell it from the class next door.
    name: (areOwn && name.length <= GROUP_LENGTH && name) || String(100 + random(900)),
    issue: { generation: 0, number: 0 },
    own: { fingerprint: '', erased: deviceOf(profile).deleted ?? [], assigned: {} },
  }
  if (!profile.classes.get(founded.id)) profile.classes.put(founded)
  return founded
}

/** Marks everyone in the register as a pupil, whom nothing matches by name from then on. */
export function enrol(world: World): OwnClass {
  const row = foundClass(world)
  for (const pupil of ownPupils(world.profile).filter(({ classId }) => classId !== row.id)) {
    world.profile.players.put({ ...pupil, classId: row.id })
  }
  return row
}

/** The one whose file was opened last comes first. */
export function classCopies(profile: Profile): ClassCopy[] {
  const isLast = ({ id }: ClassRow): number => Number(id === deviceOf(profile).lastClass)
  return profile.classes
    .all()
    .filter((row): row is ClassCopy => !row.own && row.copy !== undefined)
    .sort((a, b) => isLast(b) - isLast(a))
}

/** The class of a pupil who belongs to another computer's teacher. */
export function copyOf(profile: Profile, { classId }: PlayerRow): ClassCopy | undefined {
  return classCopies(profile).find(({ id }) => id === classId)
}

/** Everyone with a name whom no class file has brought. */
export function ownPupils(profile: Profile): PlayerRow[] {
  return profile.players.all().filter((player) => player.namedAt !== '' && !copyOf(profile, player))
}

export function pupilsOf(profile: Profile, classId: string): PlayerRow[] {
  return profile.players.all().filter((player) => player.classId === classId)
}

export function isKnownAs({ identities }: PlayerRow, others: string[]): boolean {
  return identities.some((identity) => others.includes(identity))
}

export function hasList({ copy }: ClassCopy, listId: string): boolean {
  const { lists, groups = {} } = copy.plan
  return (
    Object.hasOwn(copy.lists, listId) ||
    copy.listKeys.includes(listKey(listId)) ||
    [lists, ...Object.values(groups)].some((ids) => ids.includes(listId))
  )
}

/** Another teacher's pupils are only in the reports on that teacher's lists. */
export function reportedPlayers({ profile }: World, listId: string): PlayerRow[] {
  const others = classCopies(profile).filter((copy) => !hasList(copy, listId))
  return playersOf(profile).filter(({ classId }) => !others.some(({ id }) => id === classId))
}

/** Hashes of the identities of those who were deleted here. A backup may have brought some back. */
export function erasedHere(profile: Profile): string[] {
  const present = new Set(profile.players.all().flatMap(({ identities }) => identities.map(hashOf)))
  const erased = profile.classes.all().flatMap(({ own }) => own?.erased ?? [])
  return [...new Set([...erased, ...(deviceOf(profile).deleted ?? [])])]
    .filter((hash) => !present.has(hash))
    .sort()
}

/** Other computers still hold the pupil, until the next class file tells them. */
export function rememberErased(profile: Profile, { identities }: PlayerRow): void {
  const hashes = identities.map(hashOf)
  const row = ownClass(profile)
  if (row) {
    profile.classes.put({ ...row, own: { ...row.own, erased: [...row.own.erased, ...hashes] } })
  } else updateDevice(profile, { deleted: [...(deviceOf(profile).deleted ?? []), ...hashes] })
}
