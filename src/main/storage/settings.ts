import * as v from 'valibot'
import { id } from '#contract/schemas'
import { settingsSchema, type Settings } from '#contract/settings'

export const DEFAULT_SETTINGS: Settings = v.getDefaults(settingsSchema)

/** Some of the settings, with no default filled in. */
export const settingChangesSchema: v.GenericSchema<unknown, Partial<Settings>> = v.strictObject(
  Object.fromEntries(
    Object.entries(settingsSchema.entries).map(([name, { wrapped }]) => [
      name,
      v.exactOptional(wrapped),
    ]),
  ),
)

/** One row for each setting, so that a bad value costs only that setting. */
export const settingRow = v.pipe(
  v.object({ id, value: v.unknown() }),
  v.check(
    (row) =>
      !Object.hasOwn(DEFAULT_SETTINGS, row.id) ||
      v.is(settingChangesSchema, { [row.id]: row.value }),
  ),
)
