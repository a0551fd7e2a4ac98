import { CATEGORY_IDS, VARIETIES, type CategoryId } from '#contract/words'
import type { BuiltInWord, Pack } from '../engine/words/pack'
import { AVERAGE_WORD } from '../engine/core/rating'
import { rowsOf } from './rows'

/** Gives the text of a file in a language's folder, if it has one of that name. */
type ReadFile = (name: string) => Promise<string> | undefined

function wordOf(cells: string[], category: CategoryId, ratings: Map<string, number>): BuiltInWord {
  const [word = '', rarity, clue = '', picture, mark, americanClue] = cells
  const variety = VARIETIES.find((known) => known === mark)
  return {
    word,
    rarity: Number(rarity),
    rating: ratings.get(word) ?? AVERAGE_WORD,
    clue,
    category,
    ...(picture && { picture }),
    ...(variety && { variety }),
    ...(americanClue && { americanClue }),
  }
}

export async function readPack(language: string, read: ReadFile): Promise<Pack> {
  const ratings = new Map(
    rowsOf(await read('ratings.tsv')).map(([word = '', rating]) => [word, Number(rating)]),
  )
  const categories = await Promise.all(
    CATEGORY_IDS.map(async (id) =>
      rowsOf(await read(`categories/${id}.tsv`)).map((cells) => wordOf(cells, id, ratings)),
    ),
  )
  return {
    language,
    words: categories.flat(),
    dailies: rowsOf(await read('daily-words.txt')).flat(),
  }
}
