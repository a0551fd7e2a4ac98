import { message } from '#catalogue/message'
import type { ThinkWordView } from '#contract/games/think-word'
import { capital, spell } from '../../words/alphabet/spelling'
import { describeKey } from './question'
import { missedLetters, patternOf, statusOf, type State } from './rules'

export function view(state: State): ThinkWordView {
  const { answers, question, language } = state
  const status = statusOf(state)
  const pattern = patternOf(state)
  const found = status === 'won' ? (answers.at(-1)?.spelling ?? pattern.join('')) : undefined
  const secret = found ?? state.told
  const glyphs = found
    ? spell(found, language).map(({ glyph }) => glyph)
    : pattern.map((letter) => letter && capital(letter, language))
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
      guess: capital(letter, language),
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
