import type { Pile } from '#contract/review'
import type { Knowledge } from './knowledge'
import type { Lexicon } from './lexicon'
import { partsOf } from './phrase'
import { fitting, wordsOf, type Shelf } from './shelf'

const EXAMPLES = 8

/** The words that fit. For a phrase, the piles of its words are added together. */
export function pileOf(lexicon: Lexicon, knowledge: Knowledge, evil: boolean): Pile {
  const fittingOn = (shelfOf: (length: number) => Shelf): string[] =>
    partsOf(knowledge).flatMap((part) => {
      const shelf = shelfOf(part.pattern.length)
      return wordsOf(shelf, fitting(shelf, part))
    })
  const showable = [...new Set(fittingOn(lexicon.showableShelf))].sort()
  const count = evil ? showable.length : fittingOn(lexicon.shelf).length
  return { count, examples: spreadOver(showable, EXAMPLES) }
}

/** Evenly spaced, so that the examples do not all begin with a. */
function spreadOver(words: string[], count: number): string[] {
  if (words.length <= count) return words
  const step = words.length / count
  return Array.from({ length: count }, (_, index) => words[Math.floor((index + 0.5) * step)] ?? '')
}
