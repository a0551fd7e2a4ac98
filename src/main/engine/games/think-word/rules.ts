import * as v from 'valibot'
import { message } from '#catalogue/message'
import type { Status } from '#contract/board'
import { LENGTHS, type ThinkWordSetup } from '#contract/games/think-word'
import type { LoggedMove } from '#contract/moves'
import { ok, refuse, type Result } from '#contract/result'
import { count, id } from '#contract/schemas'
import type { DealContext } from '../../core/dealing'
import { nothingToUndo, wrongMove } from '../../core/moves'
import { upperCase } from '../../words/alphabet/letters'
import { unfitKeys } from '../../words/solver/knowledge'
import type { ThinkWordServices } from './jobs'

export const LIVES = 6

export const puzzleSchema = v.object({
  length: v.pipe(count, v.maxValue(LENGTHS.max)),
  lives: count,
  language: v.optional(id),
})
export type Puzzle = v.InferOutput<typeof puzzleSchema>

interface Question {
  letter: string
  fits: number
  /** How the word is written, should this letter fill every blank. */
  spelling?: string
}

export interface State extends Puzzle {
  language: string
  answers: (Question & { positions: number[] })[]
  /** Null while it is the computer's turn. */
  question: Question | null
  /** The word that the player says they had, once they have won. */
  told?: string
}

export function patternOf({ length, answers }: State): (string | null)[] {
  return Array.from(
    { length },
    (_, place) => answers.find(({ positions }) => positions.includes(place))?.letter ?? null,
  )
}

export function missedLetters({ answers }: State): string[] {
  return answers.filter(({ positions }) => positions.length === 0).map(({ letter }) => letter)
}

export function statusOf(state: State): Status {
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
          letter: upperCase(letter, state.language),
        }),
      )
    }
  }
  const answer = { ...question, positions: [...new Set(positions)] }
  return ok({ ...state, answers: [...state.answers, answer], question: null })
}

export function deal(
  { length, language = 'en' }: ThinkWordSetup,
  context: DealContext,
): Result<Puzzle> {
  if (length < LENGTHS.min || length > LENGTHS.max) {
    return refuse('bad-length', message('think-word.bad-length', LENGTHS))
  }
  return context.hasDictionary(language)
    ? ok({ length, lives: LIVES, language })
    : refuse('unknown-language', message('word.unknown-language'))
}

export function start(puzzle: Puzzle): State {
  return { ...puzzle, language: puzzle.language ?? 'en', answers: [], question: null }
}

export function play(state: State, move: LoggedMove<'think-word'>): Result<State> {
  if (move.type === 'ask-letter') {
    const { letter, fits, spelling } = move
    return ok({ ...state, question: { letter, fits, spelling } })
  }
  if (move.type === 'told') return ok({ ...state, told: move.secret })
  if (move.type === 'positions' && state.question) {
    return mark(state, state.question, move.positions)
  }
  if (move.type !== 'undo') return wrongMove()
  const last = state.answers.at(-1)
  if (!last) return nothingToUndo()
  return ok({ ...state, answers: state.answers.slice(0, -1), question: last, told: undefined })
}

export async function computerMove(
  state: State,
  services: ThinkWordServices,
): Promise<LoggedMove<'think-word'> | null> {
  if (state.question) return null
  const { language } = state
  const missed = missedLetters(state)
  const lives = state.lives - missed.length
  const knowledge = { language, pattern: patternOf(state), missed, wrongWords: [], lives }
  const unfit = unfitKeys(knowledge, services.barred(language))
  const choice = await services.jobs.chooseLetter(knowledge, services.remembered(language), unfit)
  return { type: 'ask-letter', ...choice }
}
