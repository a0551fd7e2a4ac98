import { anyOf, wordFinder, type Barred } from '../engine/words/barred'

const FILES = import.meta.glob<string>('./*/barred-words.txt', {
  query: '?raw',
  import: 'default',
  eager: true,
})

const finders = new Map<string, Barred>()

function finderFor(language: string): Barred {
  const finder =
    finders.get(language) ??
    wordFinder(FILES[`./${language}/barred-words.txt`]?.match(/\S+/g) ?? [], language)
  finders.set(language, finder)
  return finder
}

/** The barred words of these languages, and of English, which children everywhere pick up. */
export function barredIn(...languages: string[]): Barred {
  return anyOf([...new Set([...languages, 'en'])].map(finderFor))
}
