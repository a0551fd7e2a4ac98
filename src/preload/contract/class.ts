import * as v from 'valibot'
import { STAGES } from './beginner'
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
