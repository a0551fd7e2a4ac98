import { isKey, letterIndex, withLetter, type LetterSet } from '../../../words/solver/letters'
import { answersTo, type Candidates, type WordIndex } from '../../../words/solver/word-index'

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
