import { FIXED_DIFFICULTIES } from '../../src/main/engine/games/hangman/options'
import { seededRandom } from '../../src/main/engine/core/random'
import { poolOf } from '../../src/main/engine/words/difficulty'
import type { BuiltInWord, Pack } from '../../src/main/engine/words/pack'
import type { Lexicon } from '../../src/main/engine/words/solver/lexicon'
import { trial, type Vocabulary } from './trials'

/** Not the seed that the words were rated with, so these are other people and other rounds. */
const SEED = 2

/** The mean of a measure over the words of Easy, of Medium and of Hard. */
export function meanByLevel({ words }: Pack, measure: (word: BuiltInWord) => number): number[] {
  return FIXED_DIFFICULTIES.map((difficulty) => {
    const pool = poolOf(words, { difficulty })
    return pool.reduce((sum, { entry }) => sum + measure(entry), 0) / pool.length
  })
}

/** The share of rounds lost at each level, with neither the clue nor the category. */
export function lossesByLevel(
  pack: Pack,
  lexicon: Lexicon,
  vocabulary: Vocabulary,
  people: number,
): number[] {
  const { blind } = trial(pack, lexicon, vocabulary, people, seededRandom(SEED))
  const losses = new Map(pack.words.map((entry, at) => [entry, blind[at] ?? 0]))
  return meanByLevel(pack, (entry) => losses.get(entry) ?? 0)
}
