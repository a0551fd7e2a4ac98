import type { Knowledge } from './knowledge'

/** The keys that can be asked. The searches know each by its place in `keys`. */
export interface Letters {
  keys: readonly string[]
  /** By character code: a key's place in `keys`. */
  numbers: Int16Array
}

/** One bit for each letter, in as many banks as the alphabet needs. */
export type LetterSet = readonly number[]

/** Numbers of this many bits are never boxed. */
const BANK_SIZE = 30

export function lettersFrom(keys: readonly string[]): Letters {
  const codes = keys.map((key) => key.charCodeAt(0))
  const numbers = new Int16Array(Math.max(...codes) + 1).fill(-1)
  codes.forEach((code, letter) => (numbers[code] = letter))
  return { keys, numbers }
}

/** The number of the letter at a place in `text`, or -1 for anything that is not a key. */
export function letterIndex({ numbers }: Letters, text: string, place = 0): number {
  return numbers[text.charCodeAt(place)] ?? -1
}

export function letterAt({ keys }: Letters, index: number): string {
  return keys[index] ?? ''
}

export function isKey(letters: Letters, text: string | null): text is string {
  return text?.length === 1 && letterIndex(letters, text) >= 0
}

export function noLetters({ keys }: Letters): LetterSet {
  return new Array<number>(Math.ceil(keys.length / BANK_SIZE)).fill(0)
}

export const bankOf = (letter: number): number => Math.trunc(letter / BANK_SIZE)
export const bitOf = (letter: number): number => 1 << (letter % BANK_SIZE)

export function holds(set: LetterSet, letter: number): boolean {
  return ((set[bankOf(letter)] ?? 0) & bitOf(letter)) !== 0
}

export function withLetter(set: LetterSet, letter: number): LetterSet {
  const bank = bankOf(letter)
  const more = set.slice()
  more[bank] = (set[bank] ?? 0) | bitOf(letter)
  return more
}

/** The lowest letter among some bits of one bank. */
export function firstLetterIn(bank: number, bits: number): number {
  return bank * BANK_SIZE + 31 - Math.clz32(bits & -bits)
}

export function askedLetters(letters: Letters, { pattern, missed }: Knowledge): LetterSet {
  return [...pattern, ...missed]
    .filter((text) => isKey(letters, text))
    .reduce((set, key) => withLetter(set, letterIndex(letters, key)), noLetters(letters))
}

export function lettersOutside({ keys }: Letters, set: LetterSet): number[] {
  return [...keys.keys()].filter((letter) => !holds(set, letter))
}

/** The letter with the highest score; the earliest in `letters` wins a tie. */
export function topLetter(letters: readonly number[], score: (letter: number) => number): number {
  return letters.reduce((top, letter) => (score(letter) > score(top) ? letter : top))
}
