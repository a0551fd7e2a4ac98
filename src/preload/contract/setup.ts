import * as v from 'valibot'
import { guessNumberOptions, guessNumberSetup, type GuessNumberView } from './games/guess-number'
import { hangmanOptions, hangmanSetup, type HangmanView } from './games/hangman'
import { spellOptions, spellSetup, type SpellView } from './games/spell'
import { thinkNumberOptions, thinkNumberSetup, type ThinkNumberView } from './games/think-number'
import { thinkWordOptions, thinkWordSetup, type ThinkWordView } from './games/think-word'

export const setupSchema = v.variant('mode', [
  guessNumberSetup,
  thinkNumberSetup,
  hangmanSetup,
  thinkWordSetup,
  spellSetup,
])
export type Setup = v.InferOutput<typeof setupSchema>
export type ModeName = Setup['mode']
export const modeSchema = v.picklist(setupSchema.options.map(({ entries }) => entries.mode.literal))

/** The settings that belong to a mode, each with its default. */
export const GAME_OPTIONS = {
  ...guessNumberOptions,
  ...thinkNumberOptions,
  ...hangmanOptions,
  ...thinkWordOptions,
  ...spellOptions,
}

export type BoardView = GuessNumberView | ThinkNumberView | HangmanView | ThinkWordView | SpellView
