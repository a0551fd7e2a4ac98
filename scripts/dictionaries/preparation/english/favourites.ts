import emoji from 'cldr-annotations-full/annotations/en/annotations.json'
import { wordList } from 'random-words'

// The package's own types misspell this name.
declare module 'random-words' {
  export const wordList: string[]
}

/** Each list that holds a word multiplies the odds that it is an everyday one by this. */
const FAVOUR = 8

/** Films say what people talk about. Asked for a word, they take a plain one, or a thing to picture. */
const LISTS = [
  new Set<string>(wordList),
  new Set(
    Object.values(emoji.annotations.annotations).flatMap((names) =>
      'default' in names ? names.default : [],
    ),
  ),
]

export function favourOf(word: string): number {
  return FAVOUR ** LISTS.filter((list) => list.has(word)).length
}
