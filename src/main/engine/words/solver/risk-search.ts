import { withLetter, type LetterSet } from './letters'
import {
  answersTo,
  freeLetter,
  hashOf,
  hitWeights,
  takeHeaviest,
  weightOf,
  type Candidates,
  type WordIndex,
} from './word-index'

/** What it costs to look at a position at all, in the same unit as looking at one word. */
const WORK_PER_POSITION = 10

export interface Position {
  candidates: Candidates
  asked: LetterSet
  lives: number
}

/**
 * A branch-and-bound search for the least risk: the weight of the candidates that will be lost.
 * Once `work` runs out every risk is infinite, so a cut-off search never looks like a good one.
 */
export interface RiskSearch {
  wordIndex: WordIndex
  /** How many of the likeliest letters are tried in each position. */
  width: number
  /** A winner with n lives to spare still loses with chance `slip ** n`. 0 for perfect play. */
  slip: number
  work: number
  memory: Map<number, { weight: number; risk: number; exact: boolean }>
}

export function startSearch(
  wordIndex: WordIndex,
  width: number,
  slip: number,
  work: number,
): RiskSearch {
  return { wordIndex, width, slip, work, memory: new Map() }
}

/** The share of a word's chance of being won that goes with one of `lives` lives. */
export function missCost(slip: number, lives: number): number {
  return slip ** (lives - 1) * (1 - slip)
}

/** The risk with the best letters from here on. A result of `bound` or more means "at least". */
export function leastRisk(search: RiskSearch, position: Position, bound = Infinity): number {
  const { wordIndex, slip } = search
  const { candidates, asked, lives } = position
  if (lives <= 0 || candidates.length <= 1) return 0
  // Each miss rules out a word, so there are lives enough to try them all.
  if (slip === 0 && candidates.length <= lives) return 0
  search.work -= candidates.length + WORK_PER_POSITION
  if (search.work < 0) return Infinity

  // A letter that cannot miss is free, so asking it first is never worse.
  const free = freeLetter(wordIndex, candidates, asked)
  if (free >= 0) return riskOfLetter(search, position, free, bound)

  const key = hashOf(wordIndex, candidates) ^ lives
  const weight = weightOf(wordIndex, candidates)
  const known = search.memory.get(key)
  if (known?.weight === weight && (known.exact || known.risk >= bound)) return known.risk

  const weights = hitWeights(wordIndex, candidates, asked)
  let least = bound
  for (let tried = 0; tried < search.width && least > 0; tried++) {
    const letter = takeHeaviest(weights)
    if (letter < 0) break
    least = Math.min(least, riskOfLetter(search, position, letter, least))
  }
  search.memory.set(key, { weight, risk: least, exact: least < bound })
  return least
}

/** The risk after asking `letter`. A result of `bound` or more means "at least". */
export function riskOfLetter(
  search: RiskSearch,
  { candidates, asked, lives }: Position,
  letter: number,
  bound = Infinity,
): number {
  search.work -= candidates.length
  const { miss, hits } = answersTo(search.wordIndex, candidates, letter)
  let risk = weightOf(search.wordIndex, miss) * missCost(search.slip, lives)
  if (risk >= bound) return risk
  asked = withLetter(asked, letter)
  // The miss holds most of the risk, so it goes first: it reaches the bound soonest.
  for (let index = -1; index < hits.length; index++) {
    const next =
      index < 0
        ? { candidates: miss, asked, lives: lives - 1 }
        : { candidates: hits[index] ?? [], asked, lives }
    const more = leastRisk(search, next, bound - risk)
    if (more >= bound - risk) return bound
    risk += more
  }
  return risk
}
