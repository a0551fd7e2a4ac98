import { pick, seededRandom } from '../../../core/random'
import { isWholeWord, type Knowledge } from '../../../words/solver/knowledge'
import {
  askedLetters,
  isKey,
  letterIndex,
  withLetter,
  type LetterSet,
} from '../../../words/solver/letters'
import type { Lexicon } from '../../../words/solver/lexicon'
import {
  answersTo,
  fitting,
  wordsOf,
  type Candidates,
  type WordIndex,
} from '../../../words/solver/word-index'
import { worstMisses } from './worst-case'

interface Dodge {
  /** Where the guess is revealed: nowhere for a miss, everywhere for a conceded word. */
  positions: number[]
  /** One word of which every answer so far is true, as its keys. */
  word: string
  /** The same word as it is written. */
  spelling: string
  /** How many such words there are. */
  fits: number
}

/**
 * The evil keeper's answer to a letter or a whole word. It keeps the word that it has `held` for as
 * long as it can, and `salt` picks the next. Null if no secret fits, as in a round that was begun
 * when the secrets were others.
 */
export function dodge(
  lexicon: Lexicon,
  knowledge: Knowledge,
  guess: string,
  salt: number,
  held?: string,
): Dodge | null {
  const wordIndex = lexicon.secretIndex(knowledge.pattern.length)
  const candidates = fitting(wordIndex, knowledge)
  if (candidates.length === 0) return null
  const { letters } = lexicon
  const kept = isKey(letters, guess)
    ? hardestAnswer(
        wordIndex,
        candidates,
        askedLetters(letters, knowledge),
        letterIndex(letters, guess),
      )
    : avoiding(wordIndex, candidates, guess)
  const words = wordsOf(wordIndex, kept)
  const spellingOf = (word: string): string => lexicon.secrets.get(word) ?? word
  const word = words.find((each) => spellingOf(each) === held) ?? pick(words, seededRandom(salt))
  const isRevealed = (letter: string): boolean => guess === (isWholeWord(guess) ? word : letter)
  const positions = [...word].flatMap((letter, place) => (isRevealed(letter) ? [place] : []))
  return { positions, word, spelling: spellingOf(word), fits: kept.length }
}

/** The answer that costs the guesser most lives in the end, and then leaves most words. */
function hardestAnswer(
  wordIndex: WordIndex,
  candidates: Candidates,
  asked: LetterSet,
  letter: number,
): Candidates {
  const { miss, hits } = answersTo(wordIndex, candidates, letter)
  const [hardest] = [miss, ...hits]
    .filter((group) => group.length > 0)
    .map((group) => ({
      group,
      misses: Number(group === miss) + worstMisses(wordIndex, group, withLetter(asked, letter)),
    }))
    .sort((a, b) => b.misses - a.misses || b.group.length - a.group.length)
  return hardest?.group ?? []
}

function avoiding(wordIndex: WordIndex, candidates: Candidates, guess: string): Candidates {
  const others = candidates.filter((word) => wordIndex.words[word] !== guess)
  return others.length > 0 ? others : candidates
}
