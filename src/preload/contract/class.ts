import * as v from 'valibot'
import { STAGES } from './beginner'
import { MOST_PLAYERS } from './players'
import { SCAFFOLDS } from './progress'
import { id } from './schemas'
import type { Setup } from './setup'

export const MOST_WEEK_LISTS = 4
export const MOST_RESULTS_FILES = 500
export const GROUP_LENGTH = 24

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

export const weekLists = v.pipe(v.array(id), v.maxLength(MOST_WEEK_LISTS))

/** What is left out stays as it is. */
export const weekChangesSchema = v.strictObject({
  lists: v.optional(weekLists),
  /** For each group that has lists of its own. */
  groups: v.optional(v.pipe(v.record(id, weekLists), v.maxEntries(MOST_PLAYERS))),
  /** The lists whose test is open. */
  tests: v.optional(v.pipe(v.array(id), v.maxLength(MOST_PLAYERS))),
  options: v.optional(classOptionsSchema),
})
export type WeekChanges = v.InferOutput<typeof weekChangesSchema>

/** The last thing done with the week on this computer. Only a pupil's has `opened` it. */
export const WEEK_STATES = ['chosen', 'sent', 'opened', 'collected'] as const

/** The week as one player meets it. */
export interface Week {
  lists: { id: string; name: Wording; setup: Setup; isTestOpen: boolean }[]
  options: v.InferOutput<typeof classOptionsSchema>
  state: (typeof WEEK_STATES)[number]
}

/** What the teacher's screens show of this computer. */
export interface Classroom {
  /** Of its own class, once it has one. */
  id?: string
  name?: string
  plan: Required<WeekChanges>
  /** Every list of the plan, whichever group has it. */
  lists: Week['lists']
  state: Week['state']
  /** The classes that files have brought, the latest first. Guests have practised their lists. */
  copies: { id: string; name: string; guests: { id: string; name: Wording }[] }[]
}

export interface NamedFile {
  name: string
  bytes: Uint8Array
}

/** What one results file added, or why it was left out. */
export interface OpenedResults {
  name: string
  tries: number
  /** Those whom the register does not know. Their work is left out until it is assigned by `key`. */
  strangers: { key: string; name: string; tries: number }[]
  /** How many of its pupils were deleted here, and so stay out. */
  leftOut: number
  problem?: Wording
}
