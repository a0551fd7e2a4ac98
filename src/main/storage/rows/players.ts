import * as v from 'valibot'
import { AVATARS, STAGES } from '#contract/beginner'
import { COLOURS } from '#contract/players'
import { count, id, moment } from '#contract/schemas'
import { settingChangesSchema } from '#contract/settings'
import { DEFAULT_SETTINGS } from '../settings'
import { rowId } from './fields'

/** The id of the player that every profile starts with. */
export const FIRST_ID = 'first'

export const playerRow = v.object({
  id: v.pipe(id, v.regex(/^[^/]+$/)),
  /** Unlike the id, these mean one person on every computer. Matching two players joins theirs. */
  identities: v.array(id),
  /** The identities that the first player had before they were named. */
  unnamedAs: v.optional(v.array(id)),
  /** When each of the other choices was last made. */
  setAt: v.optional(v.record(id, moment)),
  name: v.string(),
  initials: id,
  colour: v.picklist(COLOURS),
  group: v.optional(id),
  avatar: v.optional(v.picklist(AVATARS)),
  stage: v.optional(v.picklist(STAGES)),
  rung: count,
  /** When the name was last set. Empty for the player that the game starts with. */
  namedAt: v.string(),
})
export type PlayerRow = v.InferOutput<typeof playerRow>

/** One row for each setting, so that a bad value costs only that setting. */
export const settingRow = v.pipe(
  v.object({ id: rowId, value: v.unknown(), at: v.optional(moment) }),
  v.check(({ id, value }) => {
    const name = id.split('/').at(-1) ?? ''
    return !Object.hasOwn(DEFAULT_SETTINGS, name) || v.is(settingChangesSchema, { [name]: value })
  }),
)
