import { message } from '#catalogue/message'
import type { ThinkWordSetup } from '#contract/games/think-word'
import type { Game } from '../../core/game'
import { checkAnswers } from './check-answers'
import { example } from './example'
import {
  computerMove,
  deal,
  missedLetters,
  play,
  puzzleSchema,
  start,
  type Puzzle,
  type State,
} from './rules'
import { view } from './view'

export const thinkWord: Game<ThinkWordSetup, Puzzle, State> = {
  puzzleSchema,
  deal,
  start,
  play,
  view,
  publicFields: () => ['length', 'language'],
  summary: (state) => ({
    score: 0,
    helped: false,
    spread: { chart: 'computer', unit: 'misses', count: missedLetters(state).length },
    trail: '',
  }),
  chartName: () => message('think-word.chart'),
  options: ({ wordLength, wordsLanguage }) => ({
    setup: { mode: 'think-word', length: wordLength, language: wordsLanguage },
    unavailable: ['variety'],
  }),

  undoesEnding: true,
  usesSolver: true,
  computerMove,
  checkSecret: (state, typed) => checkAnswers(view(state), typed),
  example,
  challenge(state) {
    const { secret, language } = view(state)
    return secret === undefined ? null : { mode: 'hangman', word: String(secret), language }
  },
}
