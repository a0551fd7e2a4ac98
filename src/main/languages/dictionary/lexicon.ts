import { ENGLISH } from '../../engine/words/alphabet/alphabets'
import { lettersFrom } from '../../engine/words/solver/letters'
import { buildLexicon, lexiconFrom, type Lexicon } from '../../engine/words/solver/lexicon'
import { commonness } from './commonness'
import { isFamilySafe } from './family-safe'
import { readTiers } from './scowl'
import openings from './openings.json'

/** Children also think of names, slang and their own spellings. */
const UNKNOWN_CHANCE = 0.05

export async function loadLexicon(language: string): Promise<Lexicon> {
  if (language !== 'en') return lexiconFrom([], language)
  const tiers = readTiers()
  const words = [...tiers.keys()]
  return buildLexicon({
    language,
    letters: lettersFrom([...ENGLISH.keys]),
    words,
    weightOf: (word) => commonness(tiers, word),
    unknownChance: UNKNOWN_CHANCE,
    showable: new Map(
      words.filter((word) => isFamilySafe(tiers, word)).map((word) => [word, word]),
    ),
    openings: openings.letters,
  })
}
