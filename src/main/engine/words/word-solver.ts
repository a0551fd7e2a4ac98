import { missesWithHints, nextHint, regradeWord, reviewWord } from '../games/hangman/coach/coach'
import { chooseLetter } from './solver/choose'
import { dodge } from './solver/evil'
import type { Lexicon } from './solver/lexicon'

/**
 * All that needs a dictionary, and so runs in the worker thread. Each takes the lexicon first, and
 * then a value whose `language` says which lexicon that is.
 */
export const SOLVER_CALLS = {
  chooseLetter,
  nextHint,
  missesWithHints,
  dodge,
  reviewWord,
  regradeWord,
}

type Remote<Call> = Call extends (lexicon: Lexicon, ...args: infer Args) => infer Answer
  ? (...args: Args) => Promise<Answer>
  : never

export type SolverCalls = {
  [Name in keyof typeof SOLVER_CALLS]: Remote<(typeof SOLVER_CALLS)[Name]>
}

export interface WordSolver extends SolverCalls {
  /** The words of a puzzle's `source` as they are today. Empty unless it is a category or list. */
  wordsFrom(source: string, language: string): Promise<string[]>
}
