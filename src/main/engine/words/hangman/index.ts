import type { HangmanSetup } from '#contract/setup'
import type { Mode } from '../../mode'
import { hangmanBoards } from './boards'
import { deal, puzzleSchema, setupSchema, type Puzzle } from './deal'
import { missesOf, play, start, type State } from './rules'
import { scoreOf } from './score'
import { computerMove, gameOf, perfectPlay, retry } from './thinking'
import { view } from './view'

export const hangman: Mode<HangmanSetup, Puzzle, State> = {
  setupSchema,
  puzzleSchema,
  deal,
  start,
  play,
  needsMind: true,
  computerMove,
  view,
  tally: (state) => ({
    score: scoreOf(state),
    helped: state.hinted,
    spread: {
      name: state.puzzle.evil ? 'Evil hangman' : 'Hangman',
      unit: 'misses',
      count: state.status === 'won' ? missesOf(state) : state.puzzle.lives,
    },
    trail: state.turns.map((turn) => (turn.found > 0 ? '🟩' : '⬜')).join(''),
  }),
  perfectPlay,
  challenge: ({ puzzle: { word, language, strict, evil, freeClue } }) => ({
    mode: 'hangman',
    word,
    language,
    strict,
    evil,
    ...(freeClue && { difficulty: 'easy' }),
  }),
  coach: { review: (state, mind) => mind.reviewWord(gameOf(state)), retry },
  boards: hangmanBoards,
}
