import type { Scaffold } from '#contract/progress'
import type { Result } from '#contract/result'
import type { ModeName } from '#contract/setup'
import type { Difficulty } from '#contract/words'
import type { Random } from './random'
import type { Rating } from './rating'
import type { Barred } from '../words/barred'
import type { Course } from '../words/course'
import type { AnswerKey } from '../words/marking'
import type { BuiltInWord } from '../words/pack'

export interface BuiltInRequest {
  from: 'built-in'
  language: string
  category?: string
  difficulty: Difficulty
  /** Only words that have a picture. */
  pictures?: boolean
}

export interface ListRequest {
  from: 'list'
  list: string
  missed?: boolean
  /** Only words that have a picture, if any has. */
  pictures?: boolean
  /** Words that are due come back. Without it, each word is simply dealt once in a pass. */
  practice?: boolean
  /** All its words are asked in one round. */
  test?: boolean
}

/** Where a word is to come from. */
export type WordRequest = { from: 'daily'; language: string } | ListRequest | BuiltInRequest

/** How Rising eases or hardens a round, for a player beyond the reach of its words. */
export type Terms = 'more-lives' | 'usual' | 'no-category'

export interface DealtWord {
  word: string
  /** Within its list, if that is not the word itself. */
  id?: string
  clue?: string
  picture?: string
  language: string
  /** Where it came from: `category/` or `list/` with an id, `friend`, `challenge` or `evil`. */
  source: string
  /** A person's own name for that source, such as a list's. */
  caption?: string
  /** Only for a word that was dealt by its difficulty. */
  multiplier?: number
  rating?: number
  terms?: Terms
  /** For a list's word: the player's step and last misspelling, the list's characters, and what is right. */
  practice?: { step: Scaffold; slip?: string; characters: string; key: AnswerKey }
}

/** A list's words in the order of its test, and the answers that this sitting has had so far. */
export interface DealtTest extends Pick<DealtWord, 'language' | 'source' | 'caption'> {
  sitting: string
  go: number
  questions: { id: string; word: string; clue?: string; key: AnswerKey }[]
  answers: string[]
}

/** What the world outside the engine lends to a deal. */
export interface DealContext {
  random: Random
  /** The local date, as days since 1970. */
  day: number
  /** What a game's own `learning` has made of the player's rounds. */
  learnt<Learnt>(mode: ModeName): Learnt
  /** How many rounds of a game the player has won without help. */
  wins(mode: ModeName): number
  /** The player's rating under a game's `ratingKey`. */
  rating(key: string): Rating
  /** Set where teams play, who have no rounds of their own: the secrets that they have had. */
  asked?: string[]
  drawWord(request: WordRequest): Promise<Result<DealtWord>>
  course(language: string): Promise<Course>
  drawTest(list: string): Promise<Result<DealtTest>>
  findBuiltIn(word: string, language: string): Promise<BuiltInWord | undefined>
  barred(language: string): Barred
  hasDictionary(language: string): boolean
  /** The lives in evil hangman by word length. Empty for a language with no dictionary. */
  evilLives(language: string): Readonly<Record<number, number>>
}
