import * as v from 'valibot'
import { guessNumberOptions, guessNumberSetup, type GuessNumberView } from './modes/guess-number'
import { hangmanOptions, hangmanSetup, type HangmanView } from './modes/hangman'
import { spellOptions, spellSetup, type SpellView } from './modes/spell'
import { thinkNumberOptions, thinkNumberSetup, type ThinkNumberView } from './modes/think-number'
import { thinkWordOptions, thinkWordSetup, type ThinkWordView } from './modes/think-word'

export const setupSchema = v.variant('mode', [
  guessNumberSetup,
  thinkNumberSetup,
  hangmanSetup,
  thinkWordSetup,
  spellSetup,
])
export type Setup = v.InferOutput<typeof setupSchema>
export type ModeName = Setup['mode']

/** The settings that belong to a mode, each with its default. */
export const MODE_OPTIONS = {
  ...guessNumberOptions,
  ...thinkNumberOptions,
  ...hangmanOptions,
  ...thinkWordOptions,
  ...spellOptions,
}

export type BoardView = GuessNumberView | ThinkNumberView | HangmanView | ThinkWordView | SpellView
