// Class files and results files are parts of a backup, with a label that says which they are.
import * as v from 'valibot'
import { message } from '#catalogue/message'
import { ok, refuse, type Result } from '#contract/result'
import { readArchive, type Archive } from '../../storage/backup/archive'
import { mergeArchive } from '../../storage/backup/merge'
import { lackOfRoom, type Pairing } from '../../storage/backup/people'
import { keepForUndo, rowChanges } from '../../storage/backup/undo'
import { pinHashSchema } from '../../storage/rows'
import type { Action } from '../../storage/profile'
import type { TableName } from '../../storage/tables'
import type { World } from '../world'
import { sendOverview } from '../players/overview'

export const CARRIED = {
  class: ['players', 'options', 'lists', 'week'],
  results: ['players', 'tries'],
} satisfies Record<string, TableName[]>

const labelSchema = v.object({
  kind: v.picklist(['class', 'results']),
  pin: v.optional(pinHashSchema),
})
type Exchange = Archive & { label: v.InferOutput<typeof labelSchema> }

/** Gives only the tables that a file of its kind may carry, and all of their rows or none. */
export function readExchange(bytes: Uint8Array, kind: keyof typeof CARRIED): Result<Exchange> {
  const archive = readArchive(bytes)
  if (!archive.ok && archive.error.code === 'newer-backup') {
    return refuse('newer-file', message('class-file.newer'))
  }
  if (!archive.ok) return damaged()
  const { label, tables, unreadable } = archive.value
  if (label === undefined) return refuse('wrong-file', message('class-file.is-backup'))
  if (!v.is(labelSchema, label)) return damaged()
  if (label.kind !== kind) return refuse('wrong-file', message(`class-file.is-${label.kind}`))
  if (unreadable > 0) return damaged()
  const carried = Object.fromEntries(CARRIED[kind].map((table) => [table, tables[table]]))
  return ok({ ...archive.value, label, tables: carried })
}

export function damaged(): Result<never> {
  return refuse('bad-file', message('class-file.unknown'))
}

/** Changes nothing if there is no room for its players. */
export function mergeExchange({ profile }: World, archive: Archive): Result<Pairing[]> {
  const present = profile.players.all()
  const action = profile.begin()
  try {
    const pairings = mergeArchive(profile, archive)
    const problem = pairings.ok && lackOfRoom(present, pairings.value)
    if (!problem) return pairings
    action.rollBack()
    return refuse('too-many-players', problem)
  } finally {
    action.end()
  }
}

/** Lets it be undone as a restore is. */
export function finishOpening(world: World, action: Action): void {
  const changes = rowChanges(action.changes)
  if (changes.length > 0) keepForUndo(world.profile, changes, world.now())
  sendOverview(world)
}
