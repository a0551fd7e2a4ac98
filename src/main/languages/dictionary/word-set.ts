// The Vite configurations load this file, so it imports nothing.

/** A Bloom filter: it holds every word put in, and about one in a thousand others. */
export type WordSet = Uint8Array

/** A language's words as the build leaves them for the list reader, each set in Base64. */
export interface KnownWords {
  /** Every word, in plain letters. */
  all: string
  /** The everyday words, with their accents and capitals. */
  common: string
}

const BITS_PER_WORD = 15
const PROBES = 8

/** In lower case and without accents. */
export function plainLetters(text: string): string {
  const lower = text.toLowerCase()
  return /\P{ASCII}/u.test(lower)
    ? lower.normalize('NFD').replace(/\p{M}/gu, '').normalize()
    : lower
}

function bitsOf(word: string, { length }: WordSet): number[] {
  let [start, step] = [0x811c9dc5, 0x9e3779b9]
  for (let at = 0; at < word.length; at++) {
    start = Math.imul(start ^ word.charCodeAt(at), 0x01000193)
    step = Math.imul((step ^ (step >>> 15)) + word.charCodeAt(at), 0x85ebca6b)
  }
  const bits: number[] = []
  while (bits.length < PROBES) bits.push(((start += step) >>> 0) % (length * 8))
  return bits
}

export function wordSetOf(words: readonly string[]): WordSet {
  const set = new Uint8Array(Math.ceil((words.length * BITS_PER_WORD) / 8) | 1)
  for (const word of words) {
    for (const bit of bitsOf(word, set)) set[bit >> 3] = (set[bit >> 3] ?? 0) | (1 << (bit & 7))
  }
  return set
}

export function hasWord(set: WordSet, word: string): boolean {
  return bitsOf(word, set).every((bit) => (set[bit >> 3] ?? 0) & (1 << (bit & 7)))
}
