import * as v from 'valibot'
import { settingsSchema, type Settings } from '#contract/settings'

export const DEFAULT_SETTINGS: Settings = v.getDefaults(settingsSchema)

/** Every other setting belongs to a player. */
export const COMPUTERS_OWN: string[] = [
  'theme',
  'zoom',
  'volume',
  'muted',
  'paper',
] satisfies (keyof Settings)[]
