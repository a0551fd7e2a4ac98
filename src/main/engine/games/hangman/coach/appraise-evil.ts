import { isHit, type Knowledge } from '../../../words/solver/knowledge'
import { askedLetters, letterAt, lettersOutside, topLetter } from '../../../words/solver/letters'
import {
  hitCounts,
  wordsOf,
  type Candidates,
  type WordIndex,
} from '../../../words/solver/word-index'
import { worstMisses } from '../evil/worst-case'
import { outcomesOf, type Appraisal } from './appraisal'

/** The most that a guess can earn when it lets the keeper take a life more than the best does. */
const NEARLY = 0.85
/** The same when it also gives up a win that was certain. */
const THROWN_AWAY = 0.4

/** Judges guesses by the lives that they cost against a keeper who always gives the worst answer. */
export function appraiseEvil(
  wordIndex: WordIndex,
  candidates: Candidates,
  knowledge: Knowledge,
): Appraisal {
  const { letters } = wordIndex
  const asked = askedLetters(letters, knowledge)
  const missesWith = (guess: string): number =>
    Math.max(
      ...outcomesOf(wordIndex, candidates, asked, guess).map(
        (outcome) =>
          Number(!outcome.hit) + worstMisses(wordIndex, outcome.candidates, outcome.asked),
      ),
    )
  const hitChance = (guess: string): number =>
    wordsOf(wordIndex, candidates).filter((word) => isHit(guess, word)).length / candidates.length

  const counts = hitCounts(wordIndex, candidates, asked)
  const useful = lettersOutside(letters, asked).filter((letter) => counts[letter])
  const misses = new Map(useful.map((letter) => [letter, missesWith(letterAt(letters, letter))]))
  const fewest = Math.min(...misses.values())
  const tied = useful.filter((letter) => misses.get(letter) === fewest)
  const best = letterAt(
    letters,
    topLetter(tied, (letter) => counts[letter] ?? 0),
  )

  return {
    basis: 'winning',
    best: () => best,
    merit(guess) {
      const chance = hitChance(guess)
      if (chance === 0) return 0
      const cost = missesWith(guess)
      if (cost <= fewest) return 1
      // Whole lives are a coarse measure, so the rest are ranked by the words that they test.
      const ceiling = fewest < knowledge.lives && cost >= knowledge.lives ? THROWN_AWAY : NEARLY
      return ceiling * Math.sqrt(Math.min(1, chance / hitChance(best)))
    },
    hitChance,
    fortune: () => 0.5,
  }
}
