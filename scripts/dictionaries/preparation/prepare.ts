import { readFileSync } from 'node:fs'
import { LENGTHS } from '#contract/games/think-word'
import { alphabetOf } from '../../../src/main/engine/words/alphabet/alphabets'
import { keyOf } from '../../../src/main/engine/words/alphabet/letters'
import type { Prepared } from '../../../src/main/languages/dictionary/prepared'
import { packFromDisk } from '../../packs'
import { languageFile, readBarred, type Recipe } from '../recipe'
import {
  countUses,
  familiarity,
  INFLECTED_SHARE,
  readList,
  usesByRank,
  wholeWeight,
} from './frequencies'
import type { Vocabulary } from './vocabulary'

/** Keeps a dictionary quick to load. Long, rare words go first: their spelling gives them away. */
const MOST_WORDS = 90_000
/** A frequent word that a thin dictionary lacks may also be a name, a foreign word or a form. */
const SUPPLEMENT_SHARE = 1 / 2

interface Entry {
  spelling: string
  weight: number
}

export async function prepare(
  language: string,
  recipe: Recipe,
  vocabulary: Vocabulary,
): Promise<Prepared> {
  const { keys, variants = '' } = alphabetOf(language)
  const playable = new RegExp(`^[${keys}${variants}]{${LENGTHS.min},${LENGTHS.max}}$`)
  const isPlayable = (word: string): boolean => playable.test(word)
  const lists = recipe.frequencies.map(readList)
  const barred = readBarred(language)
  const isKnown = (word: string): boolean => isPlayable(word) && !barred.has(word)
  const entries = weigh(language, recipe, vocabulary, lists, isKnown)

  const withheld = new Set(
    readFileSync(languageFile(language, 'withheld-words.txt'), 'utf8').toLowerCase().split(/\s+/),
  )
  const read = (lists[0] ?? [])
    .slice(0, recipe.read.entries)
    .filter((word) => isKnown(word) && !withheld.has(word))
    .flatMap((word) => vocabulary.spellingOf(word) ?? [])
  const builtIn = (await packFromDisk(language)).words.map(({ word }) => word)
  return {
    words: entries.map(({ spelling }) => spelling).join(' '),
    weights: entries.map(({ weight }) => wholeWeight(weight)),
    read: read.join(' '),
    builtIn: builtIn.filter((word) => isPlayable(word.toLowerCase())).join(' '),
  }
}

/** The real words of the lists, then the other headwords. The likeliest spelling gets the keys. */
function weigh(
  language: string,
  { supplement }: Recipe,
  { headwords, spellingOf, stemsOf }: Vocabulary,
  lists: string[][],
  isKnown: (word: string) => boolean,
): Entry[] {
  const alphabet = alphabetOf(language)
  const uses = countUses(usesByRank(lists), stemsOf)
  const names = new Set(supplement?.names.flatMap(readList))
  const shareOf = (word: string): number => {
    if (spellingOf(word)) return headwords.has(word) ? 1 : INFLECTED_SHARE
    return supplement && !names.has(word) ? SUPPLEMENT_SHARE : 0
  }
  const used = [...uses].sort((a, b) => b[1] - a[1]).map(([word]) => word)
  const unused = [...headwords].filter((word) => !uses.has(word))

  const entries = new Map<string, Entry>()
  for (const word of [...used, ...unused.sort((a, b) => a.length - b.length)]) {
    if (entries.size === MOST_WORDS) break
    const weight = isKnown(word) ? shareOf(word) * familiarity(uses.get(word)) : 0
    if (weight === 0) continue
    const keyed = [...word].map((letter) => keyOf(letter, alphabet)).join('')
    if (weight > (entries.get(keyed)?.weight ?? 0)) {
      entries.set(keyed, { spelling: spellingOf(word) ?? word, weight })
    }
  }
  return [...entries.values()]
}
