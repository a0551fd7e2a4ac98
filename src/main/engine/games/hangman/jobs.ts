import type { GameJobs, Services } from '../../core/services'
import { prepareLexicon, withLexicon } from '../../words/solver/lexicon'
import { missesWithHints, nextHint, regradeWord, reviewWord } from './coach/coach'
import { lessonsOf } from './coach/lessons'
import { dodge } from './evil/keeper'
import { findPuzzle, proveAny } from './puzzles/search'

export const jobs = {
  prepareLexicon,
  nextHint: withLexicon(nextHint),
  missesWithHints: withLexicon(missesWithHints),
  dodge: withLexicon(dodge),
  reviewWord: withLexicon(reviewWord),
  regradeWord: withLexicon(regradeWord),
  lessonsOf: withLexicon(lessonsOf),
  findPuzzle: withLexicon(findPuzzle),
  proveAny: withLexicon(proveAny),
} satisfies GameJobs

export type HangmanServices = Services<typeof jobs>
