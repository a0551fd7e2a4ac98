import type { Odds, Pile } from '#contract/games/hangman'
import { isHit, type Knowledge } from '../../../words/solver/knowledge'
import type { Lexicon } from '../../../words/solver/lexicon'
import { fitting, wordsOf } from '../../../words/solver/word-index'
import type { Appraisal } from './appraisal'
import { fittingInCategory } from './appraise-category'
import { partsOf } from './appraise-spelling'

const EXAMPLES = 12

/** The words that fit: how many, and a few that may be shown, as keys and as they are written. */
export interface Fitting {
  count: number
  examples: { keys: string; word: string }[]
}

export function categoryPile(knowledge: Knowledge): Fitting {
  const words = fittingInCategory(knowledge)
  return { count: words.length, examples: examplesOf(words, knowledge.category?.words) }
}

/** What the evil keeper can hide behind. */
export function secretsPile(lexicon: Lexicon, knowledge: Knowledge): Fitting {
  const wordIndex = lexicon.secretIndex(knowledge.pattern.length)
  const words = wordsOf(wordIndex, fitting(wordIndex, knowledge))
  return { count: words.length, examples: examplesOf(words, lexicon.secrets) }
}

/** For a phrase, the piles of its words are added together. */
export function dictionaryPile(lexicon: Lexicon, knowledge: Knowledge): Fitting {
  const parts = partsOf(lexicon.letters, knowledge)
  const showable = new Set(
    parts.flatMap((part) => {
      const wordIndex = lexicon.showableIndex(part.pattern.length)
      return wordsOf(wordIndex, fitting(wordIndex, part))
    }),
  )
  const countOf = (part: Knowledge): number =>
    fitting(lexicon.index(part.pattern.length), part).length
  const known = parts.reduce((sum, part) => sum + countOf(part), 0)
  // A built-in word may be showable and yet not be in the dictionary.
  const count = Math.max(showable.size, known)
  return { count, examples: examplesOf([...showable], lexicon.showable) }
}

/** Evenly spaced, so that the examples do not all begin with a. */
function examplesOf(words: string[], spellings?: ReadonlyMap<string, string>): Fitting['examples'] {
  const stride = Math.max(1, words.length / EXAMPLES)
  const sorted = words.toSorted()
  return Array.from({ length: Math.min(words.length, EXAMPLES) }, (_, index) => {
    const keys = sorted[Math.floor((index + 0.5) * stride)] ?? ''
    return { keys, word: spellings?.get(keys) ?? keys }
  })
}

export function asPile({ count, examples }: Fitting): Pile {
  return { count, examples: examples.map(({ word }) => word) }
}

export function oddsOf(appraisal: Appraisal, pile: Fitting, open: string[], guess: string): Odds {
  return {
    count: pile.count,
    examples: pile.examples.map(({ keys, word }) => ({ word, hit: isHit(guess, keys) })),
    chance: appraisal.hitChance(guess),
    chances: Object.fromEntries(open.map((key) => [key, appraisal.hitChance(key)])),
  }
}
