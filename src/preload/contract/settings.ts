import * as v from 'valibot'
import { id, text } from './schemas'
import { GAME_OPTIONS } from './setup'
import { VARIETIES } from './words'

export const THEMES = ['system', 'light', 'dark'] as const
export const LAYOUTS = ['abc', 'qwerty', 'qwertz', 'azerty'] as const
export const PICTURES = ['gallows', 'balloons'] as const
export const LETTER_CASES = ['capitals', 'lower-case'] as const
export const ZOOM_LIMITS = { min: 0.75, max: 2, step: 0.25 } as const

const between = (min: number, max: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.minValue(min), v.maxValue(max))

/** Every setting, with its default. */
export const settingsSchema = v.object({
  /** Of the screens: `system`, or a code such as `es` or `en-US`. */
  language: v.optional(text(20), 'system'),
  /** Of the built-in words: a code such as `es`, or `screens` to follow the screens. */
  wordsLanguage: v.optional(text(20), 'screens'),
  /** Of English words and clues. */
  variety: v.optional(v.picklist(['screens', ...VARIETIES]), 'screens'),
  theme: v.optional(v.picklist(THEMES), 'system'),
  layout: v.optional(v.picklist(LAYOUTS), 'abc'),
  picture: v.optional(v.picklist(PICTURES), 'gallows'),
  /** Of hangman’s tiles and keys. */
  letters: v.optional(v.picklist(LETTER_CASES), 'capitals'),
  volume: v.optional(between(0, 1), 0.6),
  muted: v.optional(v.boolean(), false),
  /** Whether rounds are read aloud. */
  voice: v.optional(v.boolean(), false),
  zoom: v.optional(between(ZOOM_LIMITS.min, ZOOM_LIMITS.max), 1),
  playerId: v.optional(id, ''),
  ...GAME_OPTIONS,
})
export type Settings = v.InferOutput<typeof settingsSchema>

/** Some of the settings, with no default filled in. */
export const settingChangesSchema: v.GenericSchema<unknown, Partial<Settings>> = v.strictObject(
  Object.fromEntries(
    Object.entries(settingsSchema.entries).map(([name, { wrapped }]) => [
      name,
      v.exactOptional(wrapped),
    ]),
  ),
)
