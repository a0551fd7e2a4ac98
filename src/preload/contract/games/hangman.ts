import * as v from 'valibot'
import type { CommonView } from '../board'
import { flag, id, text } from '../schemas'
import { LIST_LIMITS } from '../word-lists'
import { DIFFICULTIES, type Key, type Tile, type WordTurn } from '../words'

export const hangmanSetup = v.object({
  mode: v.literal('hangman'),
  strict: flag,
  evil: flag,
  daily: flag,
  clock: flag,
  difficulty: v.optional(v.picklist(DIFFICULTIES)),
  /** A built-in category, or absent for all of them. With a friend's word, any caption. */
  category: v.optional(id),
  /** The id of one of the player's own lists. */
  list: v.optional(id),
  /** Deal only that list's missed words. */
  missed: flag,
  /** Show the picture from the start, and deal only words that have one, if any has. Unranked. */
  pictures: flag,
  /** Picture hangman with short words, more lives, and fewer keys until the player has won a few. */
  beginner: flag,
  /** Set by a friend, as is the clue. */
  word: v.optional(text(1000)),
  clue: v.optional(text(LIST_LIMITS.clueLength)),
  /** Of the built-in words, which are English without it, or of a friend's word. */
  language: v.optional(id),
})
export type HangmanSetup = v.InferOutput<typeof hangmanSetup>

export const LIST_PREFIX = 'list:'

export const hangmanOptions = {
  /** A built-in category, `list:` and a list's id, or empty for all categories. */
  words: v.optional(id, ''),
  difficulty: v.optional(v.picklist(DIFFICULTIES), 'rising'),
  strict: v.optional(v.boolean(), false),
  evil: v.optional(v.boolean(), false),
  pictures: v.optional(v.boolean(), false),
  beginner: v.optional(v.boolean(), false),
}

export interface HangmanView extends CommonView<'hangman'> {
  tiles: Tile[]
  keys: Key[]
  history: WordTurn[]
  language: string
  /** Of the word's script. */
  direction: 'ltr' | 'rtl'
  /** The beginner's game: tiles and keys are in lower case, and `keys` may be only a few. */
  beginner: boolean
  strict: boolean
  evil: boolean
  clue?: string
  /** Whether a clue is there to be asked for. */
  clueOnOffer: boolean
  /** The percentage of the score that asking costs. */
  clueCost: number
  suggestion?: string
  lostBy?: 'lives' | 'repeat' | 'giving-up'
  /** Evil only, once over: a word that still fitted after each guess, and how many did. */
  dodges?: (WordTurn & { word: string; fits: number })[]
}
