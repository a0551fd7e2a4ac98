import type { Pile } from '#contract/review'
import type { Knowledge } from './knowledge'
import type { Lexicon } from './lexicon'
import { partsOf } from './phrase'
import { fitting, wordsOf } from './shelf'

const EXAMPLES = 8

/** The words that fit. For a phrase, those that fit any of its words. */
export function pileOf(lexicon: Lexicon, knowledge: Knowledge, evil: boolean): Pile {
  const words = new Set(
    partsOf(knowledge).flatMap((part) => {
      const { length } = part.pattern
      const shelf = evil ? lexicon.evilShelf(length) : lexicon.shelf(length)
      return wordsOf(shelf, fitting(shelf, part))
    }),
  )
  const showable = [...words].filter(lexicon.isShowable).sort()
  return { count: words.size, examples: spreadOver(showable, EXAMPLES) }
}

/** Evenly spaced, so that the examples do not all begin with a. */
function spreadOver(words: string[], count: number): string[] {
  if (words.length <= count) return words
  const step = words.length / count
  return Array.from({ length: count }, (_, index) => words[Math.floor((index + 0.5) * step)] ?? '')
}
