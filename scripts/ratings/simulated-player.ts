import { LIVES } from '../../src/main/engine/games/hangman/deal'
import type { Random } from '../../src/main/engine/core/random'
import {
  holds,
  letterIndex,
  noLetters,
  withLetter,
  type Letters,
  type LetterSet,
} from '../../src/main/engine/words/solver/letters'
import {
  answersTo,
  hitWeights,
  indexWords,
  type Candidates,
  type WordIndex,
} from '../../src/main/engine/words/solver/word-index'

/** The percentage of moves at which no word comes to mind, though one may fit. */
const LAPSES = 25
const DRAW_STEPS = 2 ** 30

/** How likely each letter feels in a word with these letters, where -1 is a blank. */
export type SpellingSense = (shown: number[]) => number[]

function lettersOf(letters: Letters, word: string): number[] {
  return [...word].map((key) => letterIndex(letters, key))
}

/** A feel for which letters stand side by side, learnt from a vocabulary. */
export function learnSpellingSense(letters: Letters, words: Iterable<string>): SpellingSense {
  const size = letters.keys.length
  const [edge, blank] = [size, size + 1]
  const counts = new Float64Array((size + 2) ** 2 * size).fill(0.1)
  const rowOf = (left: number, right: number): number => (left * (size + 2) + right) * size
  for (const word of words) {
    const own = lettersOf(letters, word)
    own.forEach((letter, place) => {
      for (const left of [own[place - 1] ?? edge, blank]) {
        for (const right of [own[place + 1] ?? edge, blank]) {
          const cell = rowOf(left, right) + letter
          counts[cell] = (counts[cell] ?? 0) + 1
        }
      }
    })
  }
  for (let start = 0; start < counts.length; start += size) {
    const row = counts.subarray(start, start + size)
    const total = row.reduce((sum, count) => sum + count)
    row.set(row.map((count) => count / total))
  }
  const neighbour = (known = edge): number => (known === -1 ? blank : known)
  return (shown) => {
    const sums = Array<number>(size).fill(0)
    for (let place = 0; place < shown.length; place++) {
      if (shown[place] !== -1) continue
      const start = rowOf(
        neighbour(place > 0 ? shown[place - 1] : edge),
        neighbour(shown[place + 1]),
      )
      for (let letter = 0; letter < size; letter++) {
        sums[letter] = (sums[letter] ?? 0) + (counts[start + letter] ?? 0)
      }
    }
    return sums
  }
}

export interface SimulatedPlayer {
  letters: Letters
  /** The words that come to mind, as their keys. */
  knows: ReadonlySet<string>
  spelling: SpellingSense
}

/** People lean towards the likeliest letter, but do not always find it. */
function drawLetter(chances: number[], random: Random): number {
  const weights = chances.map((chance) => chance * chance * chance * chance)
  let rest = (weights.reduce((sum, weight) => sum + weight) * random(DRAW_STEPS)) / DRAW_STEPS
  return weights.findIndex((weight) => (rest -= weight) < 0)
}

/** Plays all the secrets of one index at once, since those that answer alike share their moves. */
function playOnce(
  player: SimulatedPlayer,
  index: WordIndex,
  secrets: number[][],
  random: Random,
): number[] {
  const secretCount = secrets.length
  const lost: number[] = []
  const play = (candidates: Candidates, asked: LetterSet, lives: number): void => {
    // The secrets come first in the index.
    const first = candidates[0] ?? secretCount
    if (first >= secretCount) return
    if (lives === 0) return void lost.push(...candidates.filter((word) => word < secretCount))
    const shown = (secrets[first] ?? []).map((letter) => (holds(asked, letter) ? letter : -1))
    if (!shown.includes(-1)) return

    const byWords = random(100) < LAPSES ? [] : hitWeights(index, candidates, asked)
    const chances = byWords.some((weight) => weight > 0)
      ? byWords
      : player.spelling(shown).map((chance, letter) => (holds(asked, letter) ? 0 : chance))
    const letter = drawLetter(chances, random)
    const { miss, hits } = answersTo(index, candidates, letter)
    const next = withLetter(asked, letter)
    play(miss, next, lives - 1)
    for (const group of hits) play(group, next, lives)
  }
  play([...index.words.keys()], noLetters(player.letters), LIVES)
  return lost
}

/**
 * The share of rounds that the player loses on each secret, with no clue. They go by the words
 * they know that still fit, and by spelling once none does.
 */
export function lossRates(
  player: SimulatedPlayer,
  secrets: readonly string[],
  rounds: number,
  random: Random,
): Map<string, number> {
  const rates = new Map(secrets.map((word) => [word, 0]))
  const known = [...player.knows]
  for (const length of new Set(secrets.map((word) => word.length))) {
    const own = new Set(secrets.filter((word) => word.length === length))
    const words = [...new Set([...own, ...known.filter((word) => word.length === length)])]
    const index = indexWords(player.letters, words, (word) => Number(player.knows.has(word)))
    const spelled = [...own].map((word) => lettersOf(player.letters, word))
    for (let round = 0; round < rounds; round++) {
      for (const place of playOnce(player, index, spelled, random)) {
        const word = words[place] ?? ''
        rates.set(word, (rates.get(word) ?? 0) + 1 / rounds)
      }
    }
  }
  return rates
}
