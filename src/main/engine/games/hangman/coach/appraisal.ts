import { sum } from '../../../core/arrays'
import { isKey, letterIndex, withLetter, type LetterSet } from '../../../words/solver/letters'
import { answersTo, type Candidates, type WordIndex } from '../../../words/solver/word-index'

/** What one kind of player makes of a position, before the guess. */
export interface Appraisal {
  /** What the letters are ranked by: searched wins, or only the chance of a hit. */
  basis: 'winning' | 'hitting'
  /** An unasked letter that no other beats. */
  best(): string
  /** From 0 for a life thrown away to 1 for every tie with the best. */
  merit(guess: string): number
  hitChance(guess: string): number
  /** From 0 to 1: the share of outcomes worse than the one `word` gives, plus half of the equal. */
  fortune(guess: string, word: string): number
}

/** A hit is luckier the less likely it was, and a miss the unluckier. It averages a half. */
export function fortuneOf(hit: boolean, chance: number): number {
  return (Number(hit) + 1 - chance) / 2
}

/** A mark that is neither good nor bad. */
export const NEITHER = 50

export const ROUNDING_ERROR = 1e-9

export function isTie(a: number, b: number): boolean {
  return Math.abs(a - b) <= ROUNDING_ERROR * Math.max(Math.abs(a), Math.abs(b))
}

/** Places a cost between that of a wasted guess, 0, and that of the best one, 1. */
export function meritBetween(cost: number, best: number, wasted: number): number {
  if (cost < best || isTie(cost, best)) return 1
  return cost >= wasted ? 0 : (wasted - cost) / (wasted - best)
}

export function average(marks: number[]): number {
  if (marks.length === 0) return NEITHER
  return Math.round(sum(marks) / marks.length)
}

/** One answer that the keeper can give, and where it leaves the guesser. */
export interface Outcome {
  hit: boolean
  candidates: Candidates
  asked: LetterSet
}

/** Every possible answer to a letter or a whole word, the miss first. */
export function outcomesOf(
  wordIndex: WordIndex,
  candidates: Candidates,
  asked: LetterSet,
  guess: string,
): Outcome[] {
  const letter = isKey(wordIndex.letters, guess) ? letterIndex(wordIndex.letters, guess) : null
  const { miss, hits } =
    letter === null
      ? {
          miss: candidates.filter((word) => wordIndex.words[word] !== guess),
          hits: [candidates.filter((word) => wordIndex.words[word] === guess)],
        }
      : answersTo(wordIndex, candidates, letter)
  if (letter !== null) asked = withLetter(asked, letter)
  return [miss, ...hits]
    .filter((group) => group.length > 0)
    .map((group) => ({ hit: group !== miss, candidates: group, asked }))
}
