import * as v from 'valibot'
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

/** Every other setting belongs to a player. */
export const COMPUTERS_OWN: string[] = [
  'theme',
  'zoom',
  'volume',
  'muted',
] satisfies (keyof Settings)[]
