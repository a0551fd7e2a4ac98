import type { Knowledge } from './knowledge'

// The searches number the letters from 0 for a, and hold a set of letters as one bit each.

export const LETTER_COUNT = 26
const CODE_OF_A = 97

export function letterIndex(letter: string, place = 0): number {
  return letter.charCodeAt(place) - CODE_OF_A
}

export function letterAt(index: number): string {
  return String.fromCharCode(CODE_OF_A + index)
}

export function isEnglishLetter(text: string | null): text is string {
  return text?.length === 1 && text >= 'a' && text <= 'z'
}

export function askedLetters({ pattern, missed }: Knowledge): number {
  return [...pattern, ...missed]
    .filter(isEnglishLetter)
    .reduce((set, letter) => set | (1 << letterIndex(letter)), 0)
}

export function lettersOutside(set: number): number[] {
  const letters = []
  for (let letter = 0; letter < LETTER_COUNT; letter++) {
    if (!(set & (1 << letter))) letters.push(letter)
  }
  return letters
}

export function firstLetterIn(set: number): number {
  return 31 - Math.clz32(set & -set)
}

/** The letter with the highest score; the earliest in `letters` wins a tie. */
export function topLetter(letters: readonly number[], score: (letter: number) => number): number {
  return letters.reduce((top, letter) => (score(letter) > score(top) ? letter : top))
}
