import type { Knowledge } from '../../../words/solver/knowledge'
import type { Lexicon } from '../../../words/solver/lexicon'
import { fitting, indexWords, wordsOf } from '../../../words/solver/word-index'

/** A word that has won before is often tried again: all such words share this much of the weight. */
const REMEMBERED_SHARE = 0.1

/** The lexicon for one move, with the words that once beat the computer among the likeliest. */
export function withRemembered(
  lexicon: Lexicon,
  knowledge: Knowledge,
  remembered: readonly string[],
): Lexicon {
  const { letters } = lexicon
  const { length } = knowledge.pattern
  const own = indexWords(
    letters,
    remembered.filter((word) => word.length === length),
    () => 1,
  )
  const fits = new Set(wordsOf(own, fitting(own, knowledge)))
  if (fits.size === 0) return lexicon

  const known = lexicon.index(length)
  const heaviest = known.weights.reduce((most, weight) => Math.max(most, weight), 1)
  const share = (REMEMBERED_SHARE * known.meanWeight * known.words.length) / own.words.length
  const weight = Math.max(heaviest, Math.round(share))
  const words = [...new Set([...wordsOf(known, fitting(known, knowledge)), ...fits])]
  const index = indexWords(letters, words, (word) =>
    fits.has(word) ? weight : lexicon.weightOf(word),
  )
  // Unknown words are weighed against the whole dictionary, not against what is left of it.
  const weighed = { ...index, meanWeight: known.meanWeight }
  // The openings were searched without these words.
  return { ...lexicon, index: () => weighed, openings: {} }
}
