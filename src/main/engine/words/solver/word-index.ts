import { seededRandom } from '../../random'
import type { Knowledge } from './knowledge'
import { askedLetters, firstLetterIn, LETTER_COUNT, letterIndex } from './letters'

/** Words of one length, laid out for searching. */
export interface WordIndex {
  words: readonly string[]
  /** How likely each word is to be the secret, on any scale. */
  weights: Float64Array
  meanWeight: number
  letterSets: Int32Array
  /** At `word * LETTER_COUNT + letter`: the places of that letter, one bit each. */
  places: Int32Array
  /** A random number for each word. Their sum names a set of words in a search's memory. */
  keys: Int32Array
}

/** Some of an index's words, by index, in rising order. */
export type Candidates = readonly number[]

export function indexWords(words: readonly string[], weigh: (word: string) => number): WordIndex {
  const random = seededRandom(words.length)
  const wordIndex = {
    words,
    weights: new Float64Array(words.length),
    meanWeight: 0,
    letterSets: new Int32Array(words.length),
    places: new Int32Array(words.length * LETTER_COUNT),
    keys: new Int32Array(words.length),
  }
  words.forEach((word, index) => {
    let letterSet = 0
    for (let place = 0; place < word.length; place++) {
      const letter = letterIndex(word, place)
      letterSet |= 1 << letter
      wordIndex.places[index * LETTER_COUNT + letter] =
        placesOf(wordIndex, index, letter) | (1 << place)
    }
    wordIndex.letterSets[index] = letterSet
    const weight = weigh(word)
    wordIndex.weights[index] = weight
    wordIndex.meanWeight += weight / words.length
    wordIndex.keys[index] = random(2 ** 30)
  })
  return wordIndex
}

function placesOf(wordIndex: WordIndex, word: number, letter: number): number {
  return wordIndex.places[word * LETTER_COUNT + letter] ?? 0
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
export function fitting(wordIndex: WordIndex, knowledge: Knowledge): Candidates {
  const { pattern, wrongWords } = knowledge
  const asked = askedLetters(knowledge)
  const shown = askedLetters({ ...knowledge, missed: [] })
  const agrees = (word: string): boolean =>
    pattern.every((known, place) =>
      known === null ? !(asked & (1 << letterIndex(word, place))) : known === word[place],
    )
  const candidates = []
  for (let index = 0; index < wordIndex.words.length; index++) {
    if (((wordIndex.letterSets[index] ?? 0) & asked) !== shown) continue
    const word = wordIndex.words[index] ?? ''
    if (agrees(word) && !wrongWords.includes(word)) candidates.push(index)
  }
  return candidates
}

/** The candidates, sorted by what the keeper would answer to one letter. */
interface Answers {
  miss: Candidates
  /** One group for each way in which the letter can show. */
  hits: Candidates[]
}

export function answersTo(wordIndex: WordIndex, candidates: Candidates, letter: number): Answers {
  const miss = []
  const hits: number[][] = []
  // There are few ways to show, so a list is quicker here than a Map.
  const ways: number[] = []
  for (const word of candidates) {
    const places = placesOf(wordIndex, word, letter)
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
export function hitWeights(wordIndex: WordIndex, candidates: Candidates, asked: number): number[] {
  const weights = new Array<number>(LETTER_COUNT).fill(0)
  for (const word of candidates) {
    const weight = wordIndex.weights[word] ?? 0
    for (let rest = (wordIndex.letterSets[word] ?? 0) & ~asked; rest; rest &= rest - 1) {
      const letter = firstLetterIn(rest)
      weights[letter] = (weights[letter] ?? 0) + weight
    }
  }
  return weights
}

/** For each letter outside `asked`, how many of the candidates hold it. */
export function hitCounts(wordIndex: WordIndex, candidates: Candidates, asked: number): number[] {
  const counts = new Array<number>(LETTER_COUNT).fill(0)
  for (const word of candidates) {
    for (let rest = (wordIndex.letterSets[word] ?? 0) & ~asked; rest; rest &= rest - 1) {
      const letter = firstLetterIn(rest)
      counts[letter] = (counts[letter] ?? 0) + 1
    }
  }
  return counts
}

/** Takes the heaviest letter out of `weights`. Gives -1 when none is left. */
export function takeHeaviest(weights: number[]): number {
  let heaviest = -1
  let most = 0
  for (let letter = 0; letter < LETTER_COUNT; letter++) {
    const weight = weights[letter] ?? 0
    if (weight > most) {
      most = weight
      heaviest = letter
    }
  }
  if (heaviest >= 0) weights[heaviest] = 0
  return heaviest
}

/** The letters that every candidate holds. */
export function sharedLetters(wordIndex: WordIndex, candidates: Candidates): number {
  let shared = -1
  for (const word of candidates) shared &= wordIndex.letterSets[word] ?? 0
  return shared
}

/** A small whole number that is almost surely different for different sets. */
export function keyOf(wordIndex: WordIndex, candidates: Candidates): number {
  let key = 0
  for (const word of candidates) key = (key + (wordIndex.keys[word] ?? 0)) & (2 ** 30 - 1)
  return key
}
