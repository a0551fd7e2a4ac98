import { seededRandom } from '../../core/random'
import type { Knowledge } from './knowledge'
import {
  askedLetters,
  bankOf,
  bitOf,
  firstLetterIn,
  holds,
  letterIndex,
  noLetters,
  type Letters,
  type LetterSet,
} from './letters'

/** Words of one length, laid out for searching. */
export interface WordIndex {
  letters: Letters
  words: readonly string[]
  /** How likely each word is to be the secret, on any scale. */
  weights: Float64Array
  meanWeight: number
  /** By bank and then by word: the letters that the word holds. */
  banks: Int32Array[]
  /** By letter and then by word: the places of that letter, one bit each. */
  places: Int32Array[]
  /** A random number for each word. Their sum names a set of words in a search's memory. */
  hashes: Int32Array
}

/** Some of an index's words, by index, in rising order. */
export type Candidates = readonly number[]

export function indexWords(
  letters: Letters,
  words: readonly string[],
  weigh: (word: string) => number,
): WordIndex {
  const random = seededRandom(words.length)
  const banks = noLetters(letters).map(() => new Int32Array(words.length))
  const places = letters.keys.map(() => new Int32Array(words.length))
  words.forEach((word, index) => {
    for (let place = 0; place < word.length; place++) {
      const letter = letterIndex(letters, word, place)
      if (letter < 0) continue
      const bank = banks[bankOf(letter)] as Int32Array
      const row = places[letter] as Int32Array
      bank[index] = (bank[index] ?? 0) | bitOf(letter)
      row[index] = (row[index] ?? 0) | (1 << place)
    }
  })
  const weights = new Float64Array(words.map((word) => weigh(word)))
  const meanWeight = weights.reduce((mean, weight) => mean + weight / words.length, 0)
  const hashes = new Int32Array(words.length).map(() => random(2 ** 30))
  return { letters, words, weights, meanWeight, banks, places, hashes }
}

export function wordsOf(wordIndex: WordIndex, candidates: Candidates): string[] {
  return candidates.map((word) => wordIndex.words[word] ?? '')
}

export function weightOf(wordIndex: WordIndex, candidates: Candidates): number {
  let weight = 0
  for (const word of candidates) weight += wordIndex.weights[word] ?? 0
  return weight
}

/** The words of which every answer so far is true. */
export function fitting({ letters, words, banks }: WordIndex, knowledge: Knowledge): Candidates {
  const { pattern, wrongWords } = knowledge
  const asked = askedLetters(letters, knowledge)
  const shown = askedLetters(letters, { ...knowledge, missed: [] })
  const isOpen = (letter: number): boolean => letter >= 0 && !holds(asked, letter)
  const agrees = (word: string): boolean =>
    pattern.every((known, place) =>
      known === null ? isOpen(letterIndex(letters, word, place)) : known === word[place],
    )
  // The first bank alone rules out nearly every word that does not fit.
  return withBits(banks[0] as Int32Array, asked[0] ?? 0, shown[0] ?? 0).filter((index) => {
    const word = words[index] ?? ''
    return agrees(word) && !wrongWords.includes(word)
  })
}

/** The words that hold just `bits` among the letters of `mask`. */
function withBits(bank: Int32Array, mask: number, bits: number): Candidates {
  const found = []
  for (let word = 0; word < bank.length; word++) {
    if (((bank[word] ?? 0) & mask) === bits) found.push(word)
  }
  return found
}

/** The candidates, sorted by what the keeper would answer to one letter. */
interface Answers {
  miss: Candidates
  /** One group for each way in which the letter can show. */
  hits: Candidates[]
}

export function answersTo(wordIndex: WordIndex, candidates: Candidates, letter: number): Answers {
  const row = wordIndex.places[letter] as Int32Array
  const miss = []
  const hits: number[][] = []
  // There are few ways to show, so a list is quicker here than a Map.
  const ways: number[] = []
  for (const word of candidates) {
    const places = row[word] ?? 0
    if (places === 0) {
      miss.push(word)
      continue
    }
    let way = 0
    while (way < ways.length && ways[way] !== places) way++
    if (way < ways.length) hits[way]?.push(word)
    else {
      ways.push(places)
      hits.push([word])
    }
  }
  return { miss, hits }
}

/** For each letter outside `asked`, the weight of the candidates that hold it. */
export function hitWeights(
  wordIndex: WordIndex,
  candidates: Candidates,
  asked: LetterSet,
): number[] {
  return sumByLetter(wordIndex, candidates, asked, wordIndex.weights)
}

/** For each letter outside `asked`, how many of the candidates hold it. */
export function hitCounts(
  wordIndex: WordIndex,
  candidates: Candidates,
  asked: LetterSet,
): number[] {
  return sumByLetter(wordIndex, candidates, asked, null)
}

function sumByLetter(
  { letters, banks }: WordIndex,
  candidates: Candidates,
  asked: LetterSet,
  weights: Float64Array | null,
): number[] {
  const sums = new Array<number>(letters.keys.length).fill(0)
  for (let bank = 0; bank < banks.length; bank++) {
    const held = banks[bank] as Int32Array
    const open = ~(asked[bank] ?? 0)
    for (const word of candidates) {
      const weight = weights ? (weights[word] ?? 0) : 1
      for (let rest = (held[word] ?? 0) & open; rest; rest &= rest - 1) {
        const letter = firstLetterIn(bank, rest)
        sums[letter] = (sums[letter] ?? 0) + weight
      }
    }
  }
  return sums
}

/** Takes the heaviest letter out of `weights`. Gives -1 when none is left. */
export function takeHeaviest(weights: number[]): number {
  let heaviest = -1
  let most = 0
  for (let letter = 0; letter < weights.length; letter++) {
    const weight = weights[letter] ?? 0
    if (weight > most) {
      most = weight
      heaviest = letter
    }
  }
  if (heaviest >= 0) weights[heaviest] = 0
  return heaviest
}

/** The first letter outside `asked` that every candidate holds, or -1. */
export function freeLetter({ banks }: WordIndex, candidates: Candidates, asked: LetterSet): number {
  for (let bank = 0; bank < banks.length; bank++) {
    const held = banks[bank] as Int32Array
    let shared = ~(asked[bank] ?? 0)
    for (let index = 0; shared && index < candidates.length; index++) {
      shared &= held[candidates[index] ?? 0] ?? 0
    }
    if (shared) return firstLetterIn(bank, shared)
  }
  return -1
}

/** A small whole number that is almost surely different for different sets. */
export function hashOf(wordIndex: WordIndex, candidates: Candidates): number {
  let hash = 0
  for (const word of candidates) hash = (hash + (wordIndex.hashes[word] ?? 0)) & (2 ** 30 - 1)
  return hash
}
