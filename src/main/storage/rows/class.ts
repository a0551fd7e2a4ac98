import * as v from 'valibot'
import { classOptionsSchema, weekLists, WEEK_STATES } from '#contract/class'
import { count, id, moment } from '#contract/schemas'

/** What a teacher has set for the week. */
export const planSchema = v.object({
  lists: weekLists,
  /** For the groups that have lists of their own. */
  groups: v.optional(v.record(id, weekLists)),
  /** The lists whose test is open. */
  tests: v.optional(v.array(id)),
  options: classOptionsSchema,
})
export type Plan = v.InferOutput<typeof planSchema>

/** This computer's own plan, and when it was made. */
export const weekRow = v.object({
  id: v.literal('week'),
  at: v.optional(moment),
  ...planSchema.entries,
  state: v.picklist(WEEK_STATES),
})

/**
 * Puts the files of one class in order without a clock. The number grows with each change. The
 * generation grows when another computer takes over, as its backup may not know the last number.
 */
export const issueSchema = v.object({ generation: count, number: count })
export type Issue = v.InferOutput<typeof issueSchema>

export function isLater(a: Issue, b: Issue): boolean {
  return (a.generation - b.generation || a.number - b.number) > 0
}

/** The class that this profile owns, or its copy of one that a class file has brought. */
export const classRow = v.object({
  id,
  name: id,
  /** Of the last class file that was saved, or opened. */
  issue: issueSchema,
  own: v.optional(
    v.object({
      /** Of the class as that file had it. */
      fingerprint: v.string(),
      /** Hashes of the identities of deleted pupils. */
      erased: v.array(id),
      /** By the hash of a stranger's identity, that of the pupil whom their work was given to. */
      assigned: v.record(id, id),
    }),
  ),
  copy: v.optional(
    v.object({
      plan: planSchema,
      /** By the teacher's clock. */
      madeAt: moment,
      /** By id, the fingerprint of each list as a file has brought it. */
      lists: v.record(id, v.string()),
      /** The keys of all the teacher's lists, sent or not. */
      listKeys: v.array(id),
    }),
  ),
})
export type ClassRow = v.InferOutput<typeof classRow>

export const SALT_BYTES = 16
export const HASH_BYTES = 32

function hex(bytes: number): v.GenericSchema<string> {
  return v.pipe(v.string(), v.length(2 * bytes), v.regex(/^[\da-f]*$/))
}

/** All that is ever kept of a PIN, here or in a class file. */
export const pinHashSchema = v.object({ salt: hex(SALT_BYTES), hash: hex(HASH_BYTES) })
export const pinRow = v.object({ id, ...pinHashSchema.entries })

export type PinHash = v.InferOutput<typeof pinHashSchema>
