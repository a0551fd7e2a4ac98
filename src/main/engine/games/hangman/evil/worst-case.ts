import { withLetter, type LetterSet } from '../../../words/solver/letters'
import {
  answersTo,
  freeLetter,
  hitCounts,
  takeHeaviest,
  type Candidates,
  type WordIndex,
} from '../../../words/solver/word-index'

/** How many of the likeliest letters are tried, by the size of the pile. Small piles are exact. */
const widthFor = (size: number): number => (size <= 6 ? Infinity : size <= 60 ? 2 : 1)

/** Results depend on nothing but the candidates, so they hold for as long as the index does. */
const memories = new WeakMap<WordIndex, Map<string, number>>()

/** A number of misses that a careful guesser never exceeds, whatever the keeper answers. */
export function worstMisses(
  wordIndex: WordIndex,
  candidates: Candidates,
  asked: LetterSet,
): number {
  if (candidates.length <= 1) return 0
  // A letter that cannot miss is free, so asking it first is never worse.
  const free = freeLetter(wordIndex, candidates, asked)
  if (free >= 0) return worstMissesWith(wordIndex, candidates, asked, free)
  if (candidates.length === 2) return 1

  const memory = memories.get(wordIndex) ?? new Map<string, number>()
  memories.set(wordIndex, memory)
  const key = String.fromCharCode(...candidates)
  let least = memory.get(key)
  if (least !== undefined) return least

  least = Infinity
  const counts = hitCounts(wordIndex, candidates, asked)
  const width = widthFor(candidates.length)
  // Every letter can miss here, so one miss cannot be bettered.
  for (let tried = 0; tried < width && least > 1; tried++) {
    const letter = takeHeaviest(counts)
    if (letter < 0) break
    least = Math.min(least, worstMissesWith(wordIndex, candidates, asked, letter, least))
  }
  memory.set(key, least)
  return least
}

/** The same when `letter` is asked first. A result of `bound` or more means "at least". */
function worstMissesWith(
  wordIndex: WordIndex,
  candidates: Candidates,
  asked: LetterSet,
  letter: number,
  bound = Infinity,
): number {
  const { miss, hits } = answersTo(wordIndex, candidates, letter)
  asked = withLetter(asked, letter)
  let worst = miss.length > 0 ? 1 + worstMisses(wordIndex, miss, asked) : 0
  for (const hit of hits) {
    if (worst >= bound) break
    // Each miss rules out a word, so a small group cannot be the worst.
    if (hit.length - 1 > worst) worst = Math.max(worst, worstMisses(wordIndex, hit, asked))
  }
  return worst
}
