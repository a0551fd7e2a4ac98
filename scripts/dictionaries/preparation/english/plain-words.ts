import emoji from 'cldr-annotations-full/annotations/en/annotations.json'
import { wordList } from 'random-words'
import { packFromDisk } from '../../../packs'
import { stemsOf } from './inflection'
import type { Tiers } from './scowl'

// The package's own types misspell this name.
declare module 'random-words' {
  export const wordList: string[]
}

/** Built-in words up to this rarity, and their clues, are meant for children. */
const CHILDS_RARITY = 2

/**
 * Three lists of everyday words, each made for a purpose of its own. The spelling lists must stay
 * out: designs are compared on them.
 */
export async function readPlainWords(tiers: Tiers): Promise<ReadonlySet<string>[]> {
  const keywords = Object.values(emoji.annotations.annotations).flatMap((names) =>
    'default' in names ? names.default : [],
  )
  const builtIn = (await packFromDisk('en')).words
    .filter(({ rarity }) => rarity <= CHILDS_RARITY)
    .flatMap(({ word, clue }) => [word.toLowerCase(), ...wordsIn(clue)])
    .flatMap((word) => [word, ...stemsOf(tiers, word)])
  return [wordList, keywords, builtIn].map((list) => new Set(list))
}

/** Without the part before an apostrophe, since "won’t" holds no "won". */
export function wordsIn(text: string): string[] {
  return text.toLowerCase().match(/[a-z]+(?![a-z’'])/g) ?? []
}
