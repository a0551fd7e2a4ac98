import { message } from '#catalogue/message'
import type { Status } from '#contract/board'
import type { LoggedMove } from '#contract/moves'
import { SCAFFOLDS, type Scaffold } from '#contract/progress'
import { ok, refuse, type Result } from '#contract/result'
import { checkWord } from '../../words/alphabet/check-word'
import { lowerCase } from '../../words/alphabet/letters'
import type { Attempt } from '../../words/progress/mastery'
import type { Puzzle } from './deal'

/** A child who is stuck may type any number of them. The first few say what the trouble is. */
const KEPT_MISSPELLINGS = 5

export interface State {
  puzzle: Puzzle
  status: Status
  hints: number
  /** The wrong answers, in order. */
  slips: string[]
}

export function start(puzzle: Puzzle): State {
  return { puzzle, status: 'playing', hints: 0, slips: [] }
}

/** Each hint goes back a step. Before the first step, there is only the word to copy. */
export function stepOf({ puzzle, hints }: State): Scaffold | undefined {
  return SCAFFOLDS[SCAFFOLDS.indexOf(puzzle.step) - hints]
}

export function isCopying(state: State): boolean {
  return state.slips.length > 0 || stepOf(state) === undefined
}

/** Accents, hyphens and spaces count. Capitals do not, as the keys on screen have none. */
function plain(text: string, language: string): string {
  return lowerCase(text, language).replaceAll('ς', 'σ')
}

function guess(state: State, text: string): Result<State> {
  const { word, language } = state.puzzle
  const typed = checkWord(text)
  if (!typed.ok) return typed
  const isRight = plain(typed.value, language) === plain(word, language)
  return ok(
    isRight ? { ...state, status: 'won' } : { ...state, slips: [...state.slips, typed.value] },
  )
}

export function play(state: State, move: LoggedMove<'spell'>): Result<State> {
  if (move.type === 'guess') return guess(state, move.text)
  if (move.type === 'give-up') return ok({ ...state, status: 'lost' })
  if (isCopying(state)) return refuse('no-hint', message('spell.copy'))
  return ok({ ...state, hints: state.hints + 1 })
}

/** A slip counts at once, so that leaving the round does not wipe it. */
export function attempt({ puzzle, status, hints, slips }: State): Attempt | null {
  if (status === 'playing' && slips.length === 0 && hints === 0) return null
  return {
    word: puzzle.wordId ?? puzzle.word,
    right: status !== 'lost' && slips.length === 0,
    helped: hints > 0,
    step: puzzle.step,
    misspellings: [...new Set(slips)].slice(0, KEPT_MISSPELLINGS),
  }
}
