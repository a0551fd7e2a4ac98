import { createHash } from 'node:crypto'
import { openingKey, searchLetter } from '../../src/main/engine/games/think-word/guesser/choose'
import type { Knowledge } from '../../src/main/engine/words/solver/knowledge'
import type { Lexicon } from '../../src/main/engine/words/solver/lexicon'
import { playAll } from '../../src/main/engine/words/solver/self-play'
import { fitting } from '../../src/main/engine/words/solver/word-index'

// Makes and checks openings.json. The app itself only reads that file.

const LIVES = 6
/** Positions with fewer candidates are searched well enough while the player waits. */
const SMALLEST_PILE = 40
const OPENING_WORK = 5_000_000

export function searchOpening(lexicon: Lexicon, knowledge: Knowledge): string {
  const candidates = fitting(lexicon.index(knowledge.pattern.length), knowledge)
  return searchLetter(lexicon, knowledge, candidates, OPENING_WORK)
}

/** The letter for every large position that is reached by playing `letterFor` from the start. */
export function collectOpenings(
  lexicon: Lexicon,
  letterFor: (knowledge: Knowledge) => string,
): Record<string, string> {
  const letters: Record<string, string> = {}
  playAll(lexicon.words, LIVES, lexicon.language, ({ knowledge, words }) => {
    if (words.length < SMALLEST_PILE) return null
    return (letters[openingKey(knowledge)] = letterFor(knowledge))
  })
  return letters
}

/** Changes whenever a word, a weight or the chance of an unknown word does. */
export function fingerprint({ words, weightOf, unknownChance }: Lexicon): string {
  const prior = JSON.stringify([unknownChance, words, words.map(weightOf)])
  return createHash('sha256').update(prior).digest('hex')
}
