import * as v from 'valibot'
import { STAGES } from './beginner'
import { SCAFFOLDS } from './progress'
import { count, id, text } from './schemas'
import type { Setup } from './setup'
import { LIST_LIMITS } from './word-lists'

export const MOST_WEEK_LISTS = 4
export const MOST_RESULTS_FILES = 500
export const GROUP_LENGTH = 24

export const REGISTER_ROLES = ['name', 'last', 'group'] as const
export type RegisterRole = (typeof REGISTER_ROLES)[number]

const column = v.optional(count)

/** The cells that the list reader found in a register, and what the teacher has said of them. */
export const registerSchema = v.object({
  rows: v.pipe(v.array(v.array(text(2000))), v.maxLength(2 * LIST_LIMITS.words)),
  /** The rows were split at commas. */
  byComma: v.optional(v.boolean()),
  /** These two are guessed if absent. A null header says that there is none. */
  header: v.nullish(count),
  columns: v.optional(v.object({ name: column, last: column, group: column })),
  leftOut: v.optional(v.array(count)),
  /** Without a column of groups everyone joins this one; with it, only this one is added. */
  group: v.optional(id),
})
export type Register = v.InferOutput<typeof registerSchema>
export type RegisterColumns = NonNullable<Register['columns']>

export interface RegisterPreview {
  header: number | null
  columns: RegisterColumns
  /** Those in the column of groups. */
  groups: string[]
  /** Why a row adds nobody, by its index. */
  passedOver: Record<number, 'title' | 'no-name' | 'present' | 'other-group'>
  /** Those who would be added. `altered` marks a name that was shortened or numbered. */
  pupils: { name: string; group?: string; altered: boolean }[]
  problem?: Wording
}

/** An empty group takes the pupils out of theirs. */
export const pupilChangesSchema = v.object({
  group: v.optional(id),
  stage: v.optional(v.picklist(STAGES)),
})
export type PupilChanges = v.InferOutput<typeof pupilChangesSchema>

/** The settings that a teacher can give everyone. */
export const classOptionsSchema = v.object({
  firstStep: v.exactOptional(v.picklist(['auto', ...SCAFFOLDS])),
  voice: v.exactOptional(v.boolean()),
})

export const weekChangesSchema = v.strictObject({
  lists: v.optional(v.pipe(v.array(id), v.maxLength(MOST_WEEK_LISTS))),
  options: v.optional(classOptionsSchema),
})
export type WeekChanges = v.InferOutput<typeof weekChangesSchema>

/** The last thing done with the week on this computer. Only a pupil's has `opened` it. */
export const WEEK_STATES = ['chosen', 'sent', 'opened', 'collected'] as const

export interface Week {
  lists: { id: string; name: Wording; setup: Setup }[]
  options: v.InferOutput<typeof classOptionsSchema>
  state: (typeof WEEK_STATES)[number]
}

export interface NamedFile {
  name: string
  bytes: Uint8Array
}

/** What one results file added, or why it was left out. */
export interface OpenedResults {
  name: string
  tries: number
  newcomers: Wording[]
  /** How many of its pupils were deleted here, and so stay out. */
  leftOut: number
  problem?: Wording
}
