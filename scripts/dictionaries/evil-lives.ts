import { hintLetter } from '../../src/main/engine/games/hangman/coach/coach'
import type { Lexicon } from '../../src/main/engine/words/solver/lexicon'
import { playAll } from '../../src/main/engine/words/solver/self-play'

export const EVIL_LENGTHS = [4, 5, 6, 7, 8]
/** A person is not a solver, and needs a little room. */
export const SPARE_LIVES = 2

/**
 * The fewest lives with which the hint beats every keeper. The hint depends only on the answers,
 * and any keeper's answers are those of some pool word, so it is enough to beat every word.
 */
export function livesNeeded(lexicon: Lexicon, length: number): number {
  const plenty = lexicon.letters.keys.length
  const { words } = lexicon.secretIndex(length)
  const left = playAll(words, plenty, lexicon.language, ({ knowledge }) =>
    hintLetter(lexicon, knowledge, true),
  )
  return plenty - Math.min(...left.values()) + 1
}
