import { CATEGORY_IDS } from '#contract/words'
import type { Random } from '../../src/main/engine/core/random'
import { keysOf } from '../../src/main/engine/words/alphabet/spelling'
import type { Pack } from '../../src/main/engine/words/pack'
import type { Lexicon } from '../../src/main/engine/words/solver/lexicon'
import { learnSpellingSense, lossRates } from './simulated-player'

export interface Vocabulary {
  /** They know this many of the dictionary's commonest words. */
  commonest: number
  /** The percentage of them who also know a built-in word of rarity 1, 2, 3 and 4. */
  byRarity: number[]
}

export const CHILD: Vocabulary = { commonest: 5000, byRarity: [95, 60, 15, 3] }
export const ADULT: Vocabulary = { commonest: 20_000, byRarity: [100, 95, 75, 25] }

const ROUNDS_EACH = 3

/** For each built-in word, in the pack's order, the share of rounds lost. */
export interface Losses {
  /** Thinking of every word that they know. */
  blind: number[]
  /** Thinking only of the words that they know in the category on show. */
  byCategory: number[]
}

/** Has that many people, each with a vocabulary of their own, play every word with no clue. */
export function trial(
  pack: Pack,
  lexicon: Lexicon,
  { commonest, byRarity }: Vocabulary,
  people: number,
  random: Random,
): Losses {
  const { letters, weightOf } = lexicon
  const words = pack.words.map((entry) => ({ ...entry, keys: keysOf(entry.word, pack.language) }))
  const keysIn = (some: typeof words): string[] => some.map(({ keys }) => keys)
  const common = lexicon.words
    .map((word) => ({ word, weight: weightOf(word) }))
    .sort((a, b) => b.weight - a.weight)
    .slice(0, commonest)
    .map(({ word }) => word)
  const spelling = learnSpellingSense(letters, common)

  const results = Array.from({ length: people }, () => {
    const learnt = words.filter(({ rarity }) => random(100) < (byRarity[rarity - 1] ?? 0))
    const knows = new Set([...common, ...keysIn(learnt)])
    const play = (secrets: string[], inMind: Set<string>): Map<string, number> =>
      lossRates({ letters, spelling, knows: inMind }, secrets, ROUNDS_EACH, random)
    const byCategory = CATEGORY_IDS.flatMap((id) => {
      const secrets = keysIn(words.filter(({ category }) => category === id))
      return [...play(secrets, new Set(secrets.filter((word) => knows.has(word))))]
    })
    return { blind: play(keysIn(words), knows), byCategory: new Map(byCategory) }
  })
  const mean = (way: keyof Losses): number[] =>
    words.map(
      ({ keys }) => results.reduce((sum, one) => sum + (one[way].get(keys) ?? 0), 0) / people,
    )
  return { blind: mean('blind'), byCategory: mean('byCategory') }
}
