import type { SheetWord, Worksheets } from '#contract/paper'
import type { ListWord } from '#contract/word-lists'
import { shuffled, type Random } from '../random'
import { graphemes, hasLetter } from '../words/alphabet/letters'
import { isSearchable, wordSearches } from './word-search'

const MISSING_SHARE = 0.4

/** The first letter stays wherever there is another to leave out, to give the child a start. */
function withGaps({ word, clue }: ListWord, random: Random): SheetWord {
  const letters = graphemes(word)
  const places = [...letters.keys()].filter((at) => hasLetter(letters[at] ?? ''))
  const open = places.length > 1 ? places.slice(1) : places
  const gaps = shuffled(open, random).slice(
    0,
    Math.max(1, Math.round(places.length * MISSING_SHARE)),
  )
  return {
    word,
    clue,
    letters: letters.map((letter, at) => ({ letter, missing: gaps.includes(at) })),
  }
}

export function puzzlesFor(
  list: ListWord[],
  language: string,
  random: Random,
): Pick<Worksheets, 'words' | 'searches' | 'unsearchable'> {
  const words = list.map(({ word }) => word)
  return {
    words: list.map((entry) => withGaps(entry, random)),
    searches: wordSearches(
      words.filter((word) => isSearchable(word, language)),
      language,
      random,
    ),
    unsearchable: words.filter((word) => !isSearchable(word, language)),
  }
}
