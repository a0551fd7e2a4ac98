import { weightOf, type Candidates, type Shelf } from './shelf'

/**
 * At most `size` candidates that stand for all of them. Heavy words are kept as they are, and each
 * run of light ones is replaced by one word that carries the run's weight.
 */
export function thinned(
  shelf: Shelf,
  candidates: Candidates,
  size: number,
): { shelf: Shelf; candidates: Candidates } {
  if (candidates.length <= size) return { shelf, candidates }
  const share = weightOf(shelf, candidates) / size
  const weights = shelf.weights.map((weight) => Math.max(weight, share))
  let owed = 0
  const kept = candidates.filter((word) => {
    const weight = shelf.weights[word] ?? 0
    if (weight >= share) return true
    owed += weight
    if (owed < share) return false
    owed -= share
    return true
  })
  return { shelf: { ...shelf, weights }, candidates: kept }
}
