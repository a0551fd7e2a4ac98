import { isEnglishLetter, letterIndex } from './letters'
import { answersTo, type Candidates, type Shelf } from './shelf'

/** One answer that the keeper can give, and where it leaves the guesser. */
export interface Outcome {
  hit: boolean
  candidates: Candidates
  asked: number
}

/** Every possible answer to a letter or a whole word, the miss first. */
export function outcomesOf(
  shelf: Shelf,
  candidates: Candidates,
  asked: number,
  guess: string,
): Outcome[] {
  const letter = isEnglishLetter(guess) ? letterIndex(guess) : null
  const { miss, hits } =
    letter === null
      ? {
          miss: candidates.filter((word) => shelf.words[word] !== guess),
          hits: [candidates.filter((word) => shelf.words[word] === guess)],
        }
      : answersTo(shelf, candidates, letter)
  if (letter !== null) asked |= 1 << letter
  return [miss, ...hits]
    .filter((group) => group.length > 0)
    .map((group) => ({ hit: group !== miss, candidates: group, asked }))
}
