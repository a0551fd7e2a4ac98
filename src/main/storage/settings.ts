import * as v from 'valibot'
import { LAYOUTS, PICTURES, THEMES, ZOOM_LIMITS, type Settings } from '#contract/settings'
import { DIFFICULTIES } from '#contract/setup'
import { levelSchema } from '../engine/numbers/levels'
import { DEFAULT_LEVEL } from '../engine/numbers/number-boards'
import { count, id, span } from '../engine/schemas'
import { DEFAULT_DIFFICULTY } from '../engine/words/difficulty'
import { LENGTHS } from '../engine/words/think-word'

export const DEFAULT_SETTINGS: Settings = {
  theme: 'system',
  layout: 'abc',
  picture: 'gallows',
  volume: 0.6,
  muted: false,
  zoom: 1,
  playerId: '',
  guessLevel: DEFAULT_LEVEL,
  guessRange: { min: 1, max: 50 },
  hardcore: false,
  thinkLevel: 'classic',
  thinkRange: { min: 1, max: 50 },
  oneLie: false,
  words: '',
  difficulty: DEFAULT_DIFFICULTY,
  strict: false,
  evil: false,
  wordLength: 6,
}

export const settingsSchema = v.strictObject({
  theme: v.exactOptional(v.picklist(THEMES)),
  layout: v.exactOptional(v.picklist(LAYOUTS)),
  picture: v.exactOptional(v.picklist(PICTURES)),
  volume: v.exactOptional(v.pipe(v.number(), v.minValue(0), v.maxValue(1))),
  muted: v.exactOptional(v.boolean()),
  zoom: v.exactOptional(
    v.pipe(v.number(), v.minValue(ZOOM_LIMITS.min), v.maxValue(ZOOM_LIMITS.max)),
  ),
  playerId: v.exactOptional(id),
  guessLevel: v.exactOptional(levelSchema),
  guessRange: v.exactOptional(span),
  hardcore: v.exactOptional(v.boolean()),
  thinkLevel: v.exactOptional(levelSchema),
  thinkRange: v.exactOptional(span),
  oneLie: v.exactOptional(v.boolean()),
  words: v.exactOptional(id),
  difficulty: v.exactOptional(v.picklist(DIFFICULTIES)),
  strict: v.exactOptional(v.boolean()),
  evil: v.exactOptional(v.boolean()),
  wordLength: v.exactOptional(v.pipe(count, v.minValue(LENGTHS.min), v.maxValue(LENGTHS.max))),
})

/** One row for each setting, so that a bad value costs only that setting. */
export const settingRow = v.pipe(
  v.object({ id, value: v.unknown() }),
  v.check(
    (row) =>
      !Object.hasOwn(DEFAULT_SETTINGS, row.id) || v.is(settingsSchema, { [row.id]: row.value }),
  ),
)
