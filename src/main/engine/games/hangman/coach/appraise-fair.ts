import { afterGuess, isHit, isWholeWord, type Knowledge } from '../../../words/solver/knowledge'
import { askedLetters, letterAt, letterIndex } from '../../../words/solver/letters'
import {
  leastRisk,
  missCost,
  riskOfLetter,
  startSearch,
  type Position,
  type RiskSearch,
} from '../../../words/solver/risk-search'
import {
  hitWeights,
  takeHeaviest,
  weightOf,
  type Candidates,
  type WordIndex,
} from '../../../words/solver/word-index'
import {
  isTie,
  meritBetween,
  outcomesOf,
  ROUNDING_ERROR,
  type Appraisal,
  type Outcome,
} from './appraisal'

/**
 * People slip, so a spare life is worth having: a winner with n lives left is taken to lose with
 * chance SLIP ** n. For a flawless player with lives to burn, even a sure miss would be "best".
 */
const SLIP = 0.5
/** A larger pile is judged by a weighted sample of about this many words. */
const SAMPLE_SIZE = 600
/** How many letters are tried in each later position, by the size of the pile. */
const widthFor = (size: number): number =>
  size <= 12 ? Infinity : size <= 40 ? 3 : size <= 120 ? 2 : 1

/** Judges guesses by the chance of winning against a keeper who has settled on a word. */
export function appraiseFair(whole: WordIndex, fits: Candidates, knowledge: Knowledge): Appraisal {
  const { wordIndex, candidates } = thinned(whole, fits, SAMPLE_SIZE)
  const { letters } = whole
  const asked = askedLetters(letters, knowledge)
  const position = { candidates, asked, lives: knowledge.lives }
  const search = startSearch(wordIndex, widthFor(candidates.length), SLIP, Infinity)
  const weight = weightOf(wordIndex, candidates)
  const riskOf = (guess: string): number =>
    outcomesOf(wordIndex, candidates, asked, guess).reduce(
      (sum, outcome) => sum + riskAfter(search, position, outcome),
      0,
    )

  const hits = hitWeights(whole, fits, asked)
  const total = weightOf(whole, fits)

  // Searching every letter is the slow part, and a guess that suits the category needs none of it.
  let searched: { letter: number; least: number } | undefined
  const searchAll = (): NonNullable<typeof searched> =>
    (searched ??= safestLetter(search, position, hits))

  return {
    basis: 'winning',
    best: () => letterAt(letters, searchAll().letter),
    merit(guess) {
      const wasted = riskAfter(search, position, { candidates, asked, hit: false })
      return meritBetween(riskOf(guess), searchAll().least, wasted)
    },
    hitChance(guess) {
      if (!isWholeWord(guess)) return (hits[letterIndex(letters, guess)] ?? 0) / total
      const named = fits.filter((word) => whole.words[word] === guess)
      return weightOf(whole, named) / total
    },
    fortune(guess, word) {
      const riskEach = (outcome: Outcome): number =>
        riskAfter(search, position, outcome) / weightOf(wordIndex, outcome.candidates)
      const answer = (secret: string): string => afterGuess(knowledge, guess, secret).pattern.join()
      const outcomes = outcomesOf(wordIndex, candidates, asked, guess)
      const actual = outcomes.find(
        ({ candidates: [first = 0] }) => answer(wordIndex.words[first] ?? '') === answer(word),
      )
      // An answer too rare for the sample, or that no known word gives, is as surprising as can be.
      if (!actual) return Number(isHit(guess, word))
      const own = riskEach(actual)
      const beaten = outcomes.reduce((sum, outcome) => {
        const risk = riskEach(outcome)
        const share = isTie(risk, own) ? 0.5 : Number(risk > own)
        return sum + share * weightOf(wordIndex, outcome.candidates)
      }, 0)
      return beaten / weight
    },
  }
}

/** The likeliest letters go first: they win a tie, and they cut the search of the others short. */
function safestLetter(
  search: RiskSearch,
  position: Position,
  hits: number[],
): { letter: number; least: number } {
  const untried = [...hits]
  let safest = { letter: -1, least: Infinity }
  for (let letter = takeHeaviest(untried); letter >= 0; letter = takeHeaviest(untried)) {
    const bound = safest.least * (1 - ROUNDING_ERROR)
    const risk = riskOfLetter(search, position, letter, bound)
    if (risk < bound) safest = { letter, least: risk }
  }
  return safest
}

function riskAfter(search: RiskSearch, { lives }: Position, outcome: Outcome): number {
  const { candidates, asked, hit } = outcome
  if (hit) return leastRisk(search, { candidates, asked, lives })
  const cost = weightOf(search.wordIndex, candidates) * missCost(search.slip, lives)
  return cost + leastRisk(search, { candidates, asked, lives: lives - 1 })
}

/**
 * At most `size` candidates that stand for all of them. Heavy words are kept as they are, and each
 * run of light ones is replaced by one word that carries the run's weight.
 */
function thinned(
  wordIndex: WordIndex,
  candidates: Candidates,
  size: number,
): { wordIndex: WordIndex; candidates: Candidates } {
  if (candidates.length <= size) return { wordIndex, candidates }
  const share = weightOf(wordIndex, candidates) / size
  const weights = wordIndex.weights.map((weight) => Math.max(weight, share))
  let owed = 0
  const kept = candidates.filter((word) => {
    const weight = wordIndex.weights[word] ?? 0
    if (weight >= share) return true
    owed += weight
    if (owed < share) return false
    owed -= share
    return true
  })
  return { wordIndex: { ...wordIndex, weights }, candidates: kept }
}
