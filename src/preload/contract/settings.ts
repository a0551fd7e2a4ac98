import * as v from 'valibot'
import { CONTRACTS, type Contracts, type Merged } from './games'
import { PAPER_SIZES } from './paper'
import { id, text } from './schemas'
import type { ModeName } from './setup'
import { PACES } from './voice'
import { VARIETIES } from './words'

export const THEMES = ['system', 'light', 'dark'] as const
export const LAYOUTS = ['abc', 'qwerty', 'qwertz', 'azerty'] as const
export const PICTURES = ['gallows', 'balloons'] as const
export const LETTER_CASES = ['capitals', 'lower-case'] as const
export const ZOOM_LIMITS = { min: 0.75, max: 2, step: 0.25 } as const

const between = (min: number, max: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.minValue(min), v.maxValue(max))

/** The settings that belong to no one game. */
export const COMMON_SETTINGS = {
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
  /** The games are played in their forms for someone who cannot read yet. */
  beginner: v.optional(v.boolean(), false),
  /** Whether rounds are read aloud. */
  voice: v.optional(v.boolean(), false),
  /** The name of the chosen voice, by language. A computer that lacks it uses its usual one. */
  voices: v.optional(v.record(text(20), text(200)), {}),
  pace: v.optional(v.picklist(PACES), 'steady'),
  zoom: v.optional(between(ZOOM_LIMITS.min, ZOOM_LIMITS.max), 1),
  paper: v.optional(v.picklist(['region', ...PAPER_SIZES]), 'region'),
  playerId: v.optional(id, ''),
}

const gameOptions: Merged<Contracts[ModeName]['options']> = Object.assign(
  {},
  ...Object.values(CONTRACTS).map(({ options }) => options),
)

/** Every setting, with its default. */
export const settingsSchema = v.object({ ...COMMON_SETTINGS, ...gameOptions })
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

type OptionName<Mode extends ModeName> = { [Each in Mode]: keyof Contracts[Each]['options'] }[Mode]

export type OptionsOf<Mode extends ModeName> = Pick<Settings, OptionName<Mode> & keyof Settings>

/** All that a game's code may see of the settings. */
export type SettingsFor<Mode extends ModeName> = Pick<Settings, keyof typeof COMMON_SETTINGS> &
  OptionsOf<Mode>
