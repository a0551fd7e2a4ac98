import type { Barred } from '../words/barred'
import type { FiveLetterWords } from '../words/five-letter-words'
import type { Lexicon } from '../words/solver/lexicon'

/** What a job may have loaded. Each kind is kept for one language at a time. */
export interface JobData {
  /** It has no words in a language without a dictionary. */
  lexicon(language: string): Promise<Lexicon>
  fiveLetters(language: string): Promise<FiveLetterWords>
}

/**
 * The `jobs` of a game's jobs.ts: work that needs data or takes long, and so runs in the worker
 * thread. Arguments and answers are copied between the threads.
 */
export type GameJobs = Record<string, (data: JobData, ...args: never[]) => unknown>

type Remote<Job> = Job extends (data: JobData, ...args: infer Args) => infer Answer
  ? (...args: Args) => Promise<Awaited<Answer>>
  : never

/** What the world outside the engine does for a game at any point of a round. */
export interface Services<Jobs = object> {
  jobs: { [Name in keyof Jobs]: Remote<Jobs[Name]> }
  barred(language: string): Barred
  /** The words of a puzzle's `source` as they are today. Empty unless it is a category or list. */
  wordsFrom(source: string, language: string): Promise<string[]>
  /** The built-in words that the player is never dealt, such as American ones if they are British. */
  otherVariety(language: string): Promise<string[]>
  /** The words that have beaten the computer, as their keys. Nobody has read them: never show one. */
  remembered(language: string): string[]
}
