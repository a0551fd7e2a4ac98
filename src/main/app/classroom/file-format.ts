// What class files and results files hold. Each has a backup's outer form, so that an earlier
// release can tell that it is a newer file: a label, and a table of lists or of tries.
import * as v from 'valibot'
import { message } from '#catalogue/message'
import { MOST_PLAYERS } from '#contract/players'
import { ok, refuse, type Result } from '#contract/result'
import { id, moment } from '#contract/schemas'
import { labelledArchive, readArchive, type Archive } from '../../storage/backup/archive'
import {
  issueSchema,
  pinHashSchema,
  planSchema,
  playerRow,
  type ListRow,
  type PlayerRow,
} from '../../storage/rows'
import { hashOf } from '../../storage/saved-file'
import { lastKeyOf, ownerOf, type RowOf, type TableName } from '../../storage/tables'

const person = v.object({
  /** On the computer that saved the file. */
  id,
  identities: v.pipe(v.array(id), v.nonEmpty()),
  name: v.pipe(id, v.nonEmpty()),
})

const pupilSchema = v.object({
  ...person.entries,
  ...v.pick(playerRow, ['initials', 'colour', 'avatar', 'stage', 'group']).entries,
  options: v.record(id, v.unknown()),
})
export type Pupil = v.InferOutput<typeof pupilSchema>

/** The owner's complete statement of the class. */
const classFileSchema = v.object({
  kind: v.literal('class'),
  id,
  name: id,
  issue: issueSchema,
  madeAt: moment,
  pupils: v.pipe(v.array(pupilSchema), v.maxLength(MOST_PLAYERS)),
  /** In a file for one group: the group of each other pupil, by the hash of their identity. */
  others: v.record(id, id),
  erased: v.array(id),
  plan: planSchema,
  listKeys: v.array(id),
  pin: v.optional(pinHashSchema),
  /** No PIN was ever removed where it was saved, as on a new laptop, so it takes none away. */
  keepsPin: v.optional(v.boolean()),
})
export type ClassFile = v.InferOutput<typeof classFileSchema> & { lists: ListRow[] }

/** A name is there only to be shown, should the teacher's register not know the identity. */
const resultsFileSchema = v.object({
  kind: v.literal('results'),
  /** Which class file the computer had. Release 2 did not say. */
  of: v.optional(v.object({ id, issue: issueSchema })),
  people: v.pipe(v.array(person), v.maxLength(MOST_PLAYERS)),
})
export type ResultsFile = Omit<v.InferOutput<typeof resultsFileSchema>, 'people'> & {
  people: (v.InferOutput<typeof person> & { tries: RowOf<'tries'>[] })[]
}

/** A file to be saved, under a name for its class. */
export interface ClassExport {
  className: string
  bytes: Uint8Array
}

export function exportOf(className: string, file: ClassFile | ResultsFile, now: Date): ClassExport {
  // A field that is undefined is not written.
  const bytes =
    file.kind === 'class'
      ? labelledArchive({ ...file, lists: undefined }, { lists: file.lists }, now)
      : labelledArchive(
          { ...file, people: file.people.map((each) => ({ ...each, tries: undefined })) },
          { tries: file.people.flatMap(({ tries }) => tries) },
          now,
        )
  return { className, bytes }
}

/** A file of release 2 has no number, and so comes before all that have one. */
export function isUnnumbered({ issue }: Pick<ClassFile, 'issue'>): boolean {
  return issue.generation === 0
}

function rowsOf<Name extends TableName>(
  archive: Archive,
  table: Name,
  owner?: string,
): RowOf<Name>[] {
  const rows = (archive.tables[table]?.known ?? []) as RowOf<Name>[]
  return owner === undefined ? rows : rows.filter((row) => ownerOf(row.id) === owner)
}

function damaged(): Result<never> {
  return refuse('bad-file', message('class-file.unknown'))
}

/** Gives all of a file or none of it. */
function readKind(bytes: Uint8Array, wanted: 'class' | 'results'): Result<Archive> {
  const archive = readArchive(bytes)
  if (!archive.ok) {
    const isNewer = archive.error.code === 'newer-backup'
    return isNewer ? refuse('newer-file', message('class-file.newer')) : damaged()
  }
  const { label, unreadable } = archive.value
  if (label === undefined) return refuse('wrong-file', message('class-file.is-backup'))
  if (!v.is(v.object({ kind: v.picklist(['class', 'results']) }), label)) return damaged()
  if (label.kind !== wanted) return refuse('wrong-file', message(`class-file.is-${label.kind}`))
  return unreadable > 0 ? damaged() : archive
}

/** Release 2 put its pupils and week in tables, with no word of whose class they were. */
function classOfRelease2(archive: Archive): object {
  const players = rowsOf(archive, 'players')
  const optionsOf = ({ id }: PlayerRow): Pupil['options'] =>
    Object.fromEntries(rowsOf(archive, 'options', id).map((row) => [lastKeyOf(row.id), row.value]))
  return {
    id: hashOf(players[0]?.identities.join() ?? ''),
    name: players.find(({ group }) => group)?.group ?? archive.madeAt.slice(0, 10),
    issue: { generation: 0, number: 0 },
    madeAt: archive.madeAt,
    pupils: players.map((player) => ({ ...player, options: optionsOf(player) })),
    others: {},
    erased: [],
    plan: rowsOf(archive, 'week')[0],
    listKeys: [],
  }
}

export function readClassFile(bytes: Uint8Array): Result<ClassFile> {
  const archive = readKind(bytes, 'class')
  if (!archive.ok) return archive
  const isOld = rowsOf(archive.value, 'players').length > 0
  const label = { ...(isOld && classOfRelease2(archive.value)), ...Object(archive.value.label) }
  const file = v.safeParse(classFileSchema, label)
  return file.success ? ok({ ...file.output, lists: rowsOf(archive.value, 'lists') }) : damaged()
}

export function readResultsFile(bytes: Uint8Array): Result<ResultsFile> {
  const archive = readKind(bytes, 'results')
  if (!archive.ok) return archive
  // Release 2 put its people in a table.
  const label = { people: rowsOf(archive.value, 'players'), ...Object(archive.value.label) }
  const file = v.safeParse(resultsFileSchema, label)
  if (!file.success) return damaged()
  const people = file.output.people.map((each) => ({
    ...each,
    tries: rowsOf(archive.value, 'tries', each.id),
  }))
  return ok({ ...file.output, people })
}
