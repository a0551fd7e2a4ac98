import type { SheetWord, Worksheets } from '#contract/paper'
import { spellingsOf } from '#contract/spellings'
import type { ListWord } from '#contract/word-lists'
import type { Random } from '../core/random'
import { graphemes } from '../words/alphabet/letters'
import type { Barred } from '../words/barred'
import { withBlanks } from '../words/blanks'
import { gapsIn } from '../words/gaps'
import { isSearchable, wordSearches } from './word-search'

function withGaps({ word: entry, clue }: ListWord, barred: Barred, random: Random): SheetWord {
  const [word, ...others] = spellingsOf(entry)
  const gaps = gapsIn(word, barred, random)
  return {
    word,
    clue: clue && withBlanks(clue, word, ...others),
    letters: graphemes(word).map((letter, at) => ({ letter, missing: gaps.includes(at) })),
  }
}

export function puzzlesFor(
  list: ListWord[],
  language: string,
  barred: Barred,
  random: Random,
): Pick<Worksheets, 'words' | 'searches' | 'unsearchable'> {
  const words = list.map(({ word }) => spellingsOf(word)[0])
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

export function scriptOf(list: ListWord[]): Worksheets['script'] {
  return list.map(({ word: entry, clue }) => {
    const spellings = spellingsOf(entry)
    const [word] = spellings
    return { word, spellings, sentence: clue && withBlanks(clue, ...spellings) }
  })
}
