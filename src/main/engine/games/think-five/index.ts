import { message } from '#catalogue/message'
import type { ThinkFiveView } from '#contract/games/think-five'
import { ok } from '#contract/result'
import type { Example, ExampleWord, Game } from '../../core/game'
import { marksFor } from '../../deduction/marks'
import { languageToDeal } from '../../five/languages'
import { keysOf } from '../../words/alphabet/spelling'
import type { jobs } from './jobs'
import {
  checkSecret,
  computerMove,
  play,
  puzzleSchema,
  start,
  view,
  type Puzzle,
  type State,
} from './rules'

function example({ word, language }: ExampleWord): Example<ThinkFiveView> {
  return {
    setup: { mode: 'think-five', language },
    opening: message('example.your-word', { word }),
    nextMove({ question }) {
      const guess = String(question)
      const marks = marksFor(keysOf(guess, language), keysOf(word, language))
      const caption = message('think-five.example', { guess, word })
      return { move: { type: 'marks', marks }, caption }
    },
  }
}

export const thinkFive: Game<'think-five', Puzzle, State, typeof jobs> = {
  puzzleSchema,
  deal(setup, context) {
    const language = languageToDeal(setup.language, context)
    return language.ok ? ok({ language: language.value }) : language
  },
  start,
  play,
  view,
  publicFields: () => ['language'],
  summary: ({ answered }) => ({
    score: 0,
    helped: false,
    spread: { chart: 'computer', unit: 'guesses', count: answered.length },
    trail: '',
  }),
  chartName: () => message('play.computer'),
  options: ({ wordsLanguage }) => ({
    setup: { mode: 'think-five', language: wordsLanguage },
    unavailable: ['variety'],
  }),

  movesAfterEnd: ['undo', 'told'],
  computerMove,
  checkSecret,
  example,
  challenge(state) {
    const { status, secret, language } = view(state)
    return status === 'won' ? { mode: 'five-letters', language, word: String(secret) } : null
  },
}
