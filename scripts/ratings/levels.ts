import { FIXED_DIFFICULTIES } from '../../src/main/engine/games/hangman/options'
import { seededRandom } from '../../src/main/engine/core/random'
import { chooseWord, poolOf } from '../../src/main/engine/words/difficulty'
import type { BuiltInWord, Pack } from '../../src/main/engine/words/pack'
import { aimFor, firstRating, ratingAfter } from '../../src/main/engine/core/rating'
import type { Lexicon } from '../../src/main/engine/words/solver/lexicon'
import { trial, type Vocabulary } from './trials'

/** Not the seed that the words were rated with, so these are other people and other rounds. */
const SEED = 2
const RISING_ROUNDS = 200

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

/** The share of their first rounds of Rising that new players win, with no clue. */
export function risingWinRate(
  pack: Pack,
  lexicon: Lexicon,
  vocabulary: Vocabulary,
  people: number,
): number {
  const random = seededRandom(SEED)
  let wins = 0
  for (let person = 0; person < people; person++) {
    const { blind } = trial(pack, lexicon, vocabulary, 1, random)
    const passes = new Map<string, number>()
    const lastPass = (word: string): number => passes.get(word) ?? 0
    let rating = firstRating()
    for (let played = 0; played < RISING_ROUNDS; played++) {
      const { entry, pass } = chooseWord(pack.words, {
        difficulty: 'rising',
        aim: aimFor(rating),
        lastPass,
        random,
      })
      const won = random(100) >= 100 * (blind[pack.words.indexOf(entry)] ?? 0)
      passes.set(entry.word, pass)
      rating = ratingAfter(rating, { puzzle: entry.rating, score: Number(won), date: '' })
      wins += Number(won)
    }
  }
  return wins / (people * RISING_ROUNDS)
}
