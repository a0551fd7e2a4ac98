import type { SheetWord, Worksheets } from '#contract/paper'
import type { ListWord } from '#contract/word-lists'
import type { Random } from '../core/random'
import { graphemes } from '../words/alphabet/letters'
import type { Barred } from '../words/barred'
import { gapsIn } from '../words/gaps'
import { isSearchable, wordSearches } from './word-search'

function withGaps({ word, clue }: ListWord, barred: Barred, random: Random): SheetWord {
  const gaps = gapsIn(word, barred, random)
  return {
    word,
    clue,
    letters: graphemes(word).map((letter, at) => ({ letter, missing: gaps.includes(at) })),
  }
}

export function puzzlesFor(
  list: ListWord[],
  language: string,
  barred: Barred,
  random: Random,
): Pick<Worksheets, 'words' | 'searches' | 'unsearchable'> {
  const words = list.map(({ word }) => word)
  return {
    words: list.map((entry) => withGaps(entry, barred, random)),
    searches: wordSearches(
      words.filter((word) => isSearchable(word, language)),
      language,
      barred,
      random,
    ),
    unsearchable: words.filter((word) => !isSearchable(word, language)),
  }
}
