import { message } from '#catalogue/message'
import { LENGTHS } from '#contract/games/think-word'
import type { Game } from '../../core/game'
import { checkAnswers } from './check-answers'
import { example } from './example'
import type { jobs } from './jobs'
import {
  computerMove,
  deal,
  LIVES,
  missedLetters,
  play,
  puzzleSchema,
  start,
  type Puzzle,
  type State,
} from './rules'
import { view } from './view'

export const thinkWord: Game<'think-word', Puzzle, State, typeof jobs> = {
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
  chartName: () => message('play.computer'),
  options: ({ wordLength, wordsLanguage }) => ({
    setup: { mode: 'think-word', length: wordLength, language: wordsLanguage },
    unavailable: ['variety'],
  }),

  movesAfterEnd: ['undo', 'told'],
  figures: () => ({ thinkWord: { lives: LIVES, lengths: LENGTHS } }),
  warmUp: ({ language }, services) => services.jobs.prepareLexicon(language),
  computerMove,
  checkSecret: (state, typed) => checkAnswers(view(state), typed),
  example,
  challenge(state) {
    const { secret, language } = view(state)
    return secret === undefined ? null : { mode: 'hangman', word: String(secret), language }
  },
}
