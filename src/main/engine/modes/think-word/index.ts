import * as v from 'valibot'
import { message } from '#catalogue/message'
import type { Status } from '#contract/board'
import { LENGTHS, type ThinkWordSetup, type ThinkWordView } from '#contract/modes/think-word'
import { ok, refuse, type Result } from '#contract/result'
import { count, id } from '#contract/schemas'
import type { Mode } from '../../mode'
import { nothingToUndo, wrongMove } from '../../moves'
import { capital, spell } from '../../words/alphabet/spelling'
import { checkAnswers } from './check-answers'
import { describeKey } from './question'
import { example } from './example'

export const COMPUTER_LIVES = 6

const puzzleSchema = v.object({
  length: v.pipe(count, v.maxValue(LENGTHS.max)),
  lives: count,
  language: v.optional(id),
})
type Puzzle = v.InferOutput<typeof puzzleSchema>

interface Question {
  letter: string
  fits: number
  /** How the word is written, should this letter fill every blank. */
  spelling?: string
}

interface State extends Puzzle {
  language: string
  answers: (Question & { positions: number[] })[]
  /** Null while it is the computer's turn. */
  question: Question | null
}

function patternOf({ length, answers }: State): (string | null)[] {
  return Array.from(
    { length },
    (_, place) => answers.find(({ positions }) => positions.includes(place))?.letter ?? null,
  )
}

function missedLetters({ answers }: State): string[] {
  return answers.filter(({ positions }) => positions.length === 0).map(({ letter }) => letter)
}

function statusOf(state: State): Status {
  if (!patternOf(state).includes(null)) return 'won'
  return missedLetters(state).length < state.lives ? 'playing' : 'lost'
}

function mark(state: State, question: Question, positions: number[]): Result<State> {
  const pattern = patternOf(state)
  for (const place of positions) {
    const letter = pattern[place]
    if (letter === undefined)
      return refuse('bad-place', message('think-word.bad-place', { length: state.length }))
    if (letter !== null) {
      return refuse(
        'place-taken',
        message('think-word.place-taken', {
          place: place + 1,
          letter: capital(letter, state.language),
        }),
      )
    }
  }
  const answer = { ...question, positions: [...new Set(positions)] }
  return ok({ ...state, answers: [...state.answers, answer], question: null })
}

function view(state: State): ThinkWordView {
  const { answers, question, language } = state
  const status = statusOf(state)
  const pattern = patternOf(state)
  const secret = status === 'won' ? (answers.at(-1)?.spelling ?? pattern.join('')) : undefined
  const glyphs = secret
    ? spell(secret, language).map(({ glyph }) => glyph)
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

export const thinkWord: Mode<ThinkWordSetup, Puzzle, State> = {
  puzzleSchema,
  deal({ length, language = 'en' }, context) {
    if (length < LENGTHS.min || length > LENGTHS.max) {
      return refuse('bad-length', message('think-word.bad-length', LENGTHS))
    }
    return context.hasDictionary(language)
      ? ok({ length, lives: COMPUTER_LIVES, language })
      : refuse('unknown-language', message('word.unknown-language'))
  },
  start: (puzzle) => ({
    ...puzzle,
    language: puzzle.language ?? 'en',
    answers: [],
    question: null,
  }),
  play(state, move) {
    if (move.type === 'ask-letter') {
      const { letter, fits, spelling } = move
      return ok({ ...state, question: { letter, fits, spelling } })
    }
    if (move.type === 'positions' && state.question) {
      return mark(state, state.question, move.positions)
    }
    if (move.type !== 'undo') return wrongMove()
    const last = state.answers.at(-1)
    if (!last) return nothingToUndo()
    return ok({ ...state, answers: state.answers.slice(0, -1), question: last })
  },
  undoesEnding: true,
  usesSolver: true,
  async computerMove(state, solver) {
    if (state.question) return null
    const missed = missedLetters(state)
    const lives = state.lives - missed.length
    const choice = await solver.chooseLetter({
      language: state.language,
      pattern: patternOf(state),
      missed,
      wrongWords: [],
      lives,
    })
    return { type: 'ask-letter', ...choice }
  },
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
  checkSecret: (state, typed) => checkAnswers(view(state), typed),
  example,
  challenge(state) {
    const { secret, language } = view(state)
    return secret === undefined ? null : { mode: 'hangman', word: String(secret), language }
  },
}
