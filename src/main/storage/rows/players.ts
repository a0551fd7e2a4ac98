import * as v from 'valibot'
import { count, id, moment } from '#contract/schemas'
import { settingsSchema } from '#contract/settings'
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
  group: v.optional(id),
  /** These three may hold a later release's value, which is kept while a default is shown. */
  colour: id,
  avatar: v.optional(id),
  stage: v.optional(id),
  classId: v.optional(id),
  /** The looks and options that the last class file gave, which tell a teacher's new choice. */
  given: v.optional(v.record(id, v.unknown())),
  rung: count,
  /** When the name was last set. Empty for the player that the game starts with. */
  namedAt: v.string(),
})
export type PlayerRow = v.InferOutput<typeof playerRow>

const anySetting = v.object({ id: rowId, value: v.unknown(), at: v.optional(moment) })
const SETTING_ROWS = new Map<unknown, typeof anySetting>(
  Object.entries(settingsSchema.entries).map(([name, { wrapped }]) => [
    name,
    v.object({ ...anySetting.entries, value: wrapped as unknown as v.UnknownSchema }),
  ]),
)

/** One row for each setting, so that a bad value, or a later release's, costs only that setting. */
export const settingRow = v.lazy((row) => {
  const { id } = Object(row) as { id?: unknown }
  return SETTING_ROWS.get(typeof id === 'string' && id.split('/').at(-1)) ?? anySetting
})
