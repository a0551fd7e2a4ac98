import { isEnglishLetter, letterIndex } from '../solver/letters'
import { answersTo, type Candidates, type WordIndex } from '../solver/word-index'

/** One answer that the keeper can give, and where it leaves the guesser. */
export interface Outcome {
  hit: boolean
  candidates: Candidates
  asked: number
}

/** Every possible answer to a letter or a whole word, the miss first. */
export function outcomesOf(
  wordIndex: WordIndex,
  candidates: Candidates,
  asked: number,
  guess: string,
): Outcome[] {
  const letter = isEnglishLetter(guess) ? letterIndex(guess) : null
  const { miss, hits } =
    letter === null
      ? {
          miss: candidates.filter((word) => wordIndex.words[word] !== guess),
          hits: [candidates.filter((word) => wordIndex.words[word] === guess)],
        }
      : answersTo(wordIndex, candidates, letter)
  if (letter !== null) asked |= 1 << letter
  return [miss, ...hits]
    .filter((group) => group.length > 0)
    .map((group) => ({ hit: group !== miss, candidates: group, asked }))
}
