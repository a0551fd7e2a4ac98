import { buildLexicon, type Lexicon } from '../../engine/words/solver/lexicon'
import { commonness } from './commonness'
import { isFamilySafe } from './family-safe'
import { readTiers } from './scowl'
import openings from './openings.json'

export type { Lexicon }

/** Children also think of names, slang and their own spellings. */
const UNKNOWN_CHANCE = 0.05

export function loadLexicon(): Lexicon {
  const tiers = readTiers()
  return buildLexicon({
    words: [...tiers.keys()],
    weightOf: (word) => commonness(tiers, word),
    unknownChance: UNKNOWN_CHANCE,
    isShowable: (word) => isFamilySafe(tiers, word),
    openings: openings.letters,
  })
}
