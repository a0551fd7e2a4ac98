import emoji from 'cldr-annotations-full/annotations/en/annotations.json'
import { wordList } from 'random-words'

// The package's own types misspell this name.
declare module 'random-words' {
  export const wordList: string[]
}

/** A word is this many times as likely for each list that holds it. */
const FAVOUR = 3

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
