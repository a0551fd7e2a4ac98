import { message } from '#catalogue/message'
import type { AskedKey, ThinkWordView } from '#contract/games/think-word'
import { alphabetOf, ENGLISH } from '../../words/alphabet/alphabets'
import { keyOf, upperCase } from '../../words/alphabet/letters'
import { spell } from '../../words/alphabet/spelling'
import { missedLetters, patternOf, statusOf, type State } from './rules'

export function view(state: State): ThinkWordView {
  const { answers, question, language } = state
  const status = statusOf(state)
  const pattern = patternOf(state)
  const found = status === 'won' ? (answers.at(-1)?.spelling ?? pattern.join('')) : undefined
  const secret = found ?? state.told
  const glyphs = found
    ? spell(found, language).map(({ glyph }) => glyph)
    : pattern.map((letter) => letter && upperCase(letter, language))
  return {
    mode: 'think-word',
    status,
    language,
    subtitle: message('count.letters', { count: state.length }),
    guesses: answers.length,
    lives: state.lives - missedLetters(state).length,
    maxLives: state.lives,
    pattern,
    tiles: glyphs.map((glyph) => ({ glyph, state: glyph ? 'found' : 'blank' })),
    history: answers.map(({ letter, positions }) => ({
      guess: upperCase(letter, language),
      found: positions.length,
    })),
    fits: (question ?? answers.at(-1))?.fits ?? 0,
    ...(question && {
      question: question.letter,
      asked: describeKey(question.letter, language, answers.length === 0),
    }),
    ...(secret && { secret }),
  }
}

/** What a player needs to know to answer for a key. Before the first answer, that is more. */
export function describeKey(key: string, language: string, first: boolean): AskedKey {
  const alphabet = alphabetOf(language)
  // English words with an accent are too few to trouble every player with.
  const variants = alphabet === ENGLISH ? [] : [...(alphabet.variants ?? '')]
  const extraKeys = [...alphabet.keys].filter(
    (other) => /\p{Script=Latin}/u.test(other) && !ENGLISH.keys.includes(other),
  )
  const labels = (letters: string[]): string[] => letters.map((each) => upperCase(each, language))
  return {
    label: upperCase(key, language),
    includes: labels(variants.filter((variant) => keyOf(variant, alphabet) === key)),
    apart: labels(extraKeys.filter((other) => first || keyOf(other, ENGLISH) === key)),
  }
}
