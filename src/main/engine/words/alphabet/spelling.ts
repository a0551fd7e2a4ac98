import { alphabetOf } from './alphabets'
import { keysCovering } from './keyboard'
import { graphemes, keyOf, lowerCase, upperCase } from './letters'

export interface Cell {
  /** As shown on the board. */
  glyph: string
  /** The key that reveals it; null for spaces, digits and punctuation. */
  key: string | null
}

const PLAIN = /^[a-z]*$/

/** One cell for each grapheme. `letter` is its lower-case form, accents and all. */
export function spell(word: string, language: string): (Cell & { letter: string })[] {
  if (language !== 'tr' && PLAIN.test(word)) {
    return [...word].map((letter) => ({ glyph: letter.toUpperCase(), key: letter, letter }))
  }
  const alphabet = alphabetOf(language)
  return graphemes(word.normalize('NFC')).map((grapheme) => {
    const letter = lowerCase(grapheme, language)
    return { glyph: upperCase(letter, language), key: keyOf(letter, alphabet), letter }
  })
}

/** The language's keys in alphabetical order, followed by any others that the words need. */
export function keyboardFor(language: string, words: readonly string[]): string[] {
  const alphabet = alphabetOf(language)
  const characters = new Set(words.join(' ').normalize('NFC'))
  const needed = [...characters]
    .map((character) => keyOf(lowerCase(character, language), alphabet))
    .filter((key) => key !== null)
  return keysCovering(needed, alphabet)
}

/** A word as its keys: French "élève" is "eleve". Spaces, digits and punctuation stay as they are. */
export function keysOf(word: string, language: string): string {
  return spell(word, language)
    .map(({ key, letter }) => key ?? letter)
    .join('')
}
