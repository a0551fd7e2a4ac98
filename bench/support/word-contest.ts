import { chooseLetter } from '../../src/main/engine/games/think-word/guesser/choose'
import type { Knowledge } from '../../src/main/engine/words/solver/knowledge'
import {
  askedLetters,
  letterAt,
  lettersOutside,
  topLetter,
} from '../../src/main/engine/words/solver/letters'
import type { Lexicon } from '../../src/main/engine/words/solver/lexicon'
import { playAll } from '../../src/main/engine/words/solver/self-play'
import { fitting, hitWeights } from '../../src/main/engine/words/solver/word-index'
import { percentile } from './figures'

const LIVES = 6
const WARM_UP_GAMES = 20

type Guesser = (lexicon: Lexicon, knowledge: Knowledge) => string

const solver: Guesser = (lexicon, knowledge) => chooseLetter(lexicon, knowledge).letter

/** The letter in most of the weight that fits, or in most words of the length when nothing does. */
export const byLetterFrequency: Guesser = (lexicon, knowledge) => {
  const { letters } = lexicon
  const wordIndex = lexicon.index(knowledge.pattern.length)
  const asked = askedLetters(letters, knowledge)
  const fits = fitting(wordIndex, knowledge)
  const hits = hitWeights(wordIndex, fits.length > 0 ? fits : [...wordIndex.words.keys()], asked)
  return letterAt(
    letters,
    topLetter(lettersOutside(letters, asked), (letter) => hits[letter] ?? 0),
  )
}

/** The win rate, and the time of a move at the 99th percentile once the indexes are built. */
export function contest(
  lexicon: Lexicon,
  words: readonly string[],
  guesser = solver,
): { wins: string; games: string; move: string } {
  for (const word of words) lexicon.index(word.length)
  lexicon.spelling()
  // A position is timed once and counts for every game through it, so it must not be the very first.
  playAll(words.slice(0, WARM_UP_GAMES), LIVES, lexicon.language, ({ knowledge }) =>
    guesser(lexicon, knowledge),
  )
  const times: number[] = []
  const livesLeft = playAll(words, LIVES, lexicon.language, (turn) => {
    const start = performance.now()
    const letter = guesser(lexicon, turn.knowledge)
    const ms = performance.now() - start
    turn.words.forEach(() => times.push(ms))
    return letter
  })
  const won = [...livesLeft.values()].filter((lives) => lives > 0).length
  return {
    wins: `${((100 * won) / livesLeft.size).toFixed(2)}%`,
    games: livesLeft.size.toLocaleString('en'),
    move: `${percentile(times, 0.99).toFixed(1)} ms`,
  }
}
