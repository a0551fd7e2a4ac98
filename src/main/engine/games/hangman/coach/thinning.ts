import { weightOf, type Candidates, type WordIndex } from '../../../words/solver/word-index'

/**
 * At most `size` candidates that stand for all of them. Heavy words are kept as they are, and each
 * run of light ones is replaced by one word that carries the run's weight.
 */
export function thinned(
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
