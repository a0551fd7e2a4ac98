import { isHit, isWholeWord, type Knowledge } from '../../../words/solver/knowledge'
import {
  askedLetters,
  isKey,
  letterAt,
  letterIndex,
  lettersOutside,
  topLetter,
  type Letters,
} from '../../../words/solver/letters'
import type { Lexicon } from '../../../words/solver/lexicon'
import { spellingOdds } from '../../../words/solver/spelling-odds'
import { fitting, hitWeights, weightOf } from '../../../words/solver/word-index'
import { fortuneOf, meritBetween, type Appraisal } from './appraisal'

/** Judges letters by the chance of a hit, for phrases and for words that the dictionary lacks. */
export function appraiseSpelling(lexicon: Lexicon, knowledge: Knowledge): Appraisal {
  const { letters } = lexicon
  const chances = partsOf(letters, knowledge)
    .filter((part) => part.pattern.includes(null))
    .map((part) => hitChances(lexicon, part))
  const chanceOf = (letter: number): number =>
    1 - chances.reduce((miss, part) => miss * (1 - (part[letter] ?? 0)), 1)
  const best = topLetter(lettersOutside(letters, askedLetters(letters, knowledge)), chanceOf)
  // With no list of words to count, a whole word that agrees with the board is an even bet.
  const hitChance = (guess: string): number =>
    isWholeWord(guess)
      ? Number(agrees(guess, knowledge)) / 2
      : chanceOf(letterIndex(letters, guess))

  return {
    basis: 'hitting',
    best: () => letterAt(letters, best),
    merit: (guess) => meritBetween(1 - hitChance(guess), 1 - chanceOf(best), 1),
    hitChance,
    fortune: (guess, word) => fortuneOf(isHit(guess, word), hitChance(guess)),
  }
}

function hitChances(lexicon: Lexicon, part: Knowledge): number[] {
  const asked = askedLetters(lexicon.letters, part)
  const wordIndex = lexicon.index(part.pattern.length)
  const candidates = fitting(wordIndex, part)
  if (candidates.length === 0) return spellingOdds(lexicon.spelling(), part.pattern, asked).hits
  const weight = weightOf(wordIndex, candidates)
  return hitWeights(wordIndex, candidates, asked).map((hit) => hit / weight)
}

/** Whether a whole word, typed with or without its spaces, could be the one on the board. */
export function agrees(guess: string, { pattern, missed }: Knowledge): boolean {
  const lettersOnly = (characters: (string | null)[]): (string | null)[] =>
    characters.filter((character) => character === null || /\p{L}/u.test(character))
  const [letters, places] = [lettersOnly([...guess]), lettersOnly(pattern)]
  const isOpen = (letter: string | null): boolean => ![...pattern, ...missed].includes(letter)
  return (
    letters.length === places.length &&
    letters.every((letter, place) => (places[place] ? places[place] === letter : isOpen(letter)))
  )
}

/** What is known about each word of a phrase. A single word is a phrase of one. */
export function partsOf(letters: Letters, knowledge: Knowledge): Knowledge[] {
  const patterns: (string | null)[][] = [[]]
  for (const known of knowledge.pattern) {
    if (known === null || isKey(letters, known)) patterns.at(-1)?.push(known)
    else patterns.push([])
  }
  if (patterns.length === 1) return [knowledge]
  // A letter that shows only in other words has missed this one.
  const asked = [...new Set([...knowledge.pattern, ...knowledge.missed])].filter((known) =>
    isKey(letters, known),
  )
  return patterns
    .filter((pattern) => pattern.length > 0)
    .map((pattern) => ({
      language: knowledge.language,
      pattern,
      missed: asked.filter((letter) => !pattern.includes(letter)),
      wrongWords: [],
      lives: knowledge.lives,
    }))
}
