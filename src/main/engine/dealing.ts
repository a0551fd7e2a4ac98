import type { Result } from '#contract/result'
import type { CategoryId, Difficulty } from '#contract/words'
import type { Random } from './random'

/** Where a word is to come from. */
export type WordRequest =
  | { from: 'daily' }
  | { from: 'list'; list: string; missed?: boolean }
  | { from: 'built-in'; category?: string; difficulty: Difficulty }

export interface DealtWord {
  word: string
  clue?: string
  language: string
  /** Where it came from: `category/` or `list/` with an id, `friend`, `challenge` or `evil`. */
  source: string
  /** A person's own name for that source, such as a list's. */
  caption?: string
}

/** What the world outside the engine lends to a deal. */
export interface DealContext {
  random: Random
  /** The local date, as days since 1970. */
  day: number
  /** How far the player has climbed in the rising hangman challenge. */
  rung: number
  drawWord(request: WordRequest): Promise<Result<DealtWord>>
  findBuiltIn(
    word: string,
    language: string,
  ): Promise<{ clue: string; category: CategoryId } | undefined>
}
