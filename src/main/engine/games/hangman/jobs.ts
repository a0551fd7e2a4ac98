import type { GameJobs, Services } from '../../core/services'
import { prepareLexicon, withLexicon } from '../../words/solver/lexicon'
import { missesWithHints, nextHint, regradeWord, reviewWord } from './coach/coach'
import { dodge } from './evil/keeper'

export const jobs = {
  prepareLexicon,
  nextHint: withLexicon(nextHint),
  missesWithHints: withLexicon(missesWithHints),
  dodge: withLexicon(dodge),
  reviewWord: withLexicon(reviewWord),
  regradeWord: withLexicon(regradeWord),
} satisfies GameJobs

export type HangmanServices = Services<typeof jobs>
