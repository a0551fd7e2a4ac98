import { buildLexicon, lexiconFrom, type Lexicon } from '../lexicon'

/** A lexicon of just these words, all equally likely and all showable. */
export function lexiconOf(words: string[], changes: Partial<Lexicon> = {}): Lexicon {
  return buildLexicon({ ...lexiconFrom(words, 'en'), ...changes })
}
