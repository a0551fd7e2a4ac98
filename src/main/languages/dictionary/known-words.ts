import { hasWord, plainLetters, type KnownWords } from './word-set'

// scripts/dictionaries/known-words.ts answers "?known". All languages together are about 2 MB.
const SETS = new Map(
  Object.entries(
    import.meta.glob<KnownWords>('../*/dictionary.json', {
      query: '?known',
      import: 'default',
      eager: true,
    }),
  ).map(([file, { all, common }]) => [
    file.split('/')[1] ?? '',
    { all: Buffer.from(all, 'base64'), common: Buffer.from(common, 'base64') },
  ]),
)

export const KNOWN_LANGUAGES = [...SETS.keys()]

/** The dictionaries hold no shorter words. */
export const SHORTEST_KNOWN = 3

/** Whether the language has this word, whatever its accents and capitals. */
export function isKnownWord(word: string, language: string): boolean {
  const sets = SETS.get(language)
  return sets !== undefined && hasWord(sets.all, plainLetters(word))
}

/** Whether this is an everyday word of the language, written just so. */
export function isCommonWord(word: string, language: string): boolean {
  const sets = SETS.get(language)
  return sets !== undefined && hasWord(sets.common, word)
}
