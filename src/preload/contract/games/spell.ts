import { GIVE_UP, GUESS, HINT, type GameContract } from './common'
import * as v from 'valibot'
import type { CommonView } from '../board'
import { SCAFFOLDS, type Cue, type LetterMark, type Scaffold } from '../progress'
import { flag, id } from '../schemas'
import type { Key } from '../words'

const spellSetup = v.object({
  mode: v.literal('spell'),
  /** The id of one of the player's own lists, or of a starter list. */
  list: id,
  /** Deal only that list's missed words. */
  missed: flag,
  /** Every word once in one round, with no help, and no marks until the end. */
  test: flag,
})
export type SpellSetup = v.InferOutput<typeof spellSetup>

const spellOptions = {
  /** Empty until the player has chosen one. */
  spellList: v.optional(id, ''),
  /** The step for a word that the player has never tried. `auto` follows how they are doing. */
  firstStep: v.optional(v.picklist(['auto', ...SCAFFOLDS]), 'auto'),
}

/** The word is put on the screen for a moment: on request, or because there is no voice to say it. */
const SHOW = v.object({ type: v.literal('show'), noVoice: flag })

export interface TestView {
  /** How many words have been answered, and how many there are. */
  answered: number
  size: number
  /** Only once the last word is answered. `typed` is empty for a word that was left out. */
  marks?: { word: string; typed: string; right: boolean }[]
}

export interface SpellView extends CommonView<'spell'> {
  step: Scaffold
  language: string
  direction: 'ltr' | 'rtl'
  /** Every character that the list needs, accented ones too. */
  keys: Key[]
  /** Only while the word is being asked for. */
  say?: string
  /** With `BLANK` wherever it would give the word away. */
  clue?: string
  /** The letters to put in order. It and the last step come with a `pattern`. */
  scrambled?: string[]
  /** The last wrong answer. The word then has to be copied. */
  slip?: LetterMark[]
  /** The word to copy, after a slip or the last hint. */
  model?: string
  /** It is spelled: right first time, and without a hint. */
  clean: boolean
  cue: Cue
  test?: TestView
}

export const spellContract = {
  setup: spellSetup,
  options: spellOptions,
  moves: [GUESS, HINT, GIVE_UP, SHOW],
  computerMoves: [],
  habits: [],
  types: {} as { view: SpellView },
} as const satisfies GameContract
