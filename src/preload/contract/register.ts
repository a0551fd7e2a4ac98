import * as v from 'valibot'
import { count, id, text } from './schemas'
import type { Question, ReadingChoice } from './word-lists'

export const MOST_REGISTER_ROWS = 10_000

export const REGISTER_ROLES = ['name', 'last', 'group'] as const
export type RegisterRole = (typeof REGISTER_ROLES)[number]

const column = v.optional(count)

/** The cells that `readRegister` found in a file, and what the teacher has said of them. */
export const registerSchema = v.object({
  rows: v.array(v.array(text(2000))),
  /** The rows that their spreadsheet hides. */
  hidden: v.optional(v.array(count)),
  /** These three are guessed if absent. A null header says that there is none. */
  header: v.nullish(count),
  columns: v.optional(v.object({ name: column, last: column, group: column })),
  leftOut: v.optional(v.array(count)),
  /** Without a column of groups everyone joins this one; with it, only this one is added. */
  group: v.optional(id),
  /** By row, the id of the pupil that it is, or nothing for somebody new. Other rows are guessed. */
  takenFor: v.optional(v.record(id, id)),
  /** The ids of the leavers who are to be deleted. */
  leavers: v.optional(v.array(id)),
})
export type Register = v.InferOutput<typeof registerSchema>
export type RegisterColumns = NonNullable<Register['columns']>

export interface RegisterFile {
  name: string
  bytes: Uint8Array
  /** Option values by `ReadingChoice.id`. */
  choices?: Record<string, string>
}

/** A file's rows that hold anything, with a pupil to a row. */
export interface RegisterTable extends Partial<Question> {
  rows: string[][]
  /** Where each row stands in the file, counted from 1. */
  lines: number[]
  hidden: number[]
  choices: ReadingChoice[]
}

/** What a teacher can say about a register: how to read its file, or what its cells are. */
export type RegisterChange = Pick<RegisterFile, 'choices'> & Pick<Register, 'columns' | 'leftOut'>

/** Why a row seems to be no pupil's. Any but a title or a nameless row can be ticked all the same. */
export type RowDoubt = 'title' | 'no-name' | 'not-pupil' | 'unlike' | 'hidden' | 'repeated'

export interface RegisterPreview extends Partial<Question<RegisterChange>> {
  header: number | null
  columns: RegisterColumns
  leftOut: number[]
  /** Those in the column of groups. */
  groups: string[]
  /** Why a row adds nobody, by its index. */
  passedOver: Record<number, RowDoubt | 'present' | 'other-group'>
  /** Those who would be added. `altered` marks a name that was shortened or numbered. */
  pupils: { name: string; group?: string; altered: boolean }[]
  /** Every row that is a pupil, and whom it is taken for. */
  matches: { row: number; name: string; group?: string; playerId?: string }[]
  /** The ids of the pupils whom the register seems to have lost. */
  leavers: string[]
  problem?: Wording
}
