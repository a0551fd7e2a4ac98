import type { Pile } from '#contract/review'
import type { Knowledge } from '../solver/knowledge'
import type { Lexicon } from '../solver/lexicon'
import { fitting, wordsOf, type WordIndex } from '../solver/word-index'
import { partsOf } from './phrase'

const EXAMPLES = 8

/** The words that fit. For a phrase, the piles of its words are added together. */
export function pileOf(lexicon: Lexicon, knowledge: Knowledge, evil: boolean): Pile {
  const fittingOn = (shelfOf: (length: number) => WordIndex): string[] =>
    partsOf(lexicon.letters, knowledge).flatMap((part) => {
      const wordIndex = shelfOf(part.pattern.length)
      return wordsOf(wordIndex, fitting(wordIndex, part))
    })
  const showable = [...new Set(fittingOn(lexicon.showableIndex))].sort()
  const count = evil ? showable.length : fittingOn(lexicon.index).length
  const examples = spreadOver(showable, EXAMPLES).map((word) => lexicon.showable.get(word) ?? word)
  return { count, examples }
}

/** Evenly spaced, so that the examples do not all begin with a. */
function spreadOver(words: string[], count: number): string[] {
  if (words.length <= count) return words
  const step = words.length / count
  return Array.from({ length: count }, (_, index) => words[Math.floor((index + 0.5) * step)] ?? '')
}
