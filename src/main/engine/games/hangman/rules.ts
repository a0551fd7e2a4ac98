import { message } from '#catalogue/message'
import type { Status } from '#contract/board'
import type { HangmanView } from '#contract/games/hangman'
import type { LoggedMove } from '#contract/moves'
import { ok, refuse, type Result } from '#contract/result'
import { wrongMove } from '../../core/moves'
import { upperCase } from '../../words/alphabet/letters'
import { isLatin } from '../../words/alphabet/scripts'
import { keyboardFor, spell } from '../../words/alphabet/spelling'
import { isSameWord } from '../../words/alphabet/whole-word'
import type { Puzzle } from './puzzle'
import { keysOfCells, readGuess, type Board, type Guess } from './read-guess'

export interface Turn extends Guess {
  found: number
  /** Evil only: the word that the keeper held after this guess, and how many it had to pick from. */
  dodge?: { word: string; fits: number }
}

export interface State extends Board {
  /** The puzzle's word, or the one that the evil keeper holds for now. */
  word: string
  turns: Turn[]
  status: Status
  lostBy?: HangmanView['lostBy']
  /** The guess that lost a strict round. It is not one of the turns. */
  repeated?: Guess
  /** How many guesses had been made when the clue was asked for. */
  clueTakenAt?: number
  /** How many guesses had been made when the category came on show. Infinity while it is kept back. */
  categoryFrom: number
  /** How many guesses had been made when each hint was taken. */
  hintsAt: number[]
  suggestion?: string
  /** What the computer has yet to answer. */
  pending?: 'hint' | Guess
}

function keyboardOf({ word, language, offeredKeys, fairVerdicts }: Puzzle): string[] {
  if (offeredKeys) return offeredKeys
  const keys = keyboardFor(language, [word])
  // A Thai word in a list that is called English has no use for A to Z.
  return fairVerdicts && !isLatin(word) ? keys.filter((key) => !isLatin(key)) : keys
}

export function start(puzzle: Puzzle): State {
  return {
    puzzle,
    word: puzzle.word,
    cells: spell(puzzle.word, puzzle.language),
    keys: keyboardOf(puzzle),
    turns: [],
    status: 'playing',
    hintsAt: [],
    categoryFrom: puzzle.ratingWithoutCategory === undefined ? 0 : Infinity,
  }
}

export function wasTried({ turns }: State, key: string): boolean {
  return turns.some((turn) => !turn.whole && turn.guess === key)
}

export function isHinted({ hintsAt }: State): boolean {
  return hintsAt.length > 0
}

export function isCategoryKept({ status, turns, categoryFrom }: State): boolean {
  return status === 'playing' && turns.length < categoryFrom
}

function withCategory(state: State): State {
  return { ...state, categoryFrom: Math.min(state.categoryFrom, state.turns.length) }
}

export function missesOf({ turns }: State): number {
  return turns.filter((turn) => turn.found === 0).length
}

/** The keys of the blanks, one for each. */
export function hiddenKeys(state: State): string[] {
  return keysOfCells(state.cells).filter((key) => !wasTried(state, key))
}

export function stateBefore(state: State, step: number): State {
  const clueTakenAt = (state.clueTakenAt ?? Infinity) <= step ? state.clueTakenAt : undefined
  const turns = state.turns.slice(0, step)
  return { ...state, turns, status: 'playing', lostBy: undefined, repeated: undefined, clueTakenAt }
}

function judge(state: State, turn: Omit<Turn, 'found'>): State {
  const hidden = hiddenKeys(state)
  const { fairVerdicts, language } = state.puzzle
  const isTheWord = fairVerdicts
    ? isSameWord(turn.typed, state.word, language)
    : turn.guess === keysOfCells(state.cells).join('')
  const found = hidden.filter((key) => (turn.whole ? isTheWord : key === turn.guess)).length
  const turns = [...state.turns, { ...turn, found }]
  const next = { ...state, turns, pending: undefined, suggestion: undefined }
  if (found === hidden.length) return { ...next, status: 'won' }
  return missesOf(next) < state.puzzle.lives ? next : { ...next, status: 'lost', lostBy: 'lives' }
}

function guess(state: State, typed: string): Result<State> {
  const read = readGuess(state, typed)
  if (!read.ok) return read
  const turn = read.value
  const earlier = state.turns.find(
    ({ guess, whole }) => guess === turn.guess && whole === turn.whole,
  )
  if (earlier) {
    if (turn.whole) return refuse('repeat', message('hangman.repeated-word'))
    // Whoever tries è after é has forgotten nothing: they could not know that both are one key.
    if (state.puzzle.fairVerdicts && earlier.typed !== turn.typed) {
      const letter = upperCase(turn.guess, state.puzzle.language)
      return refuse('repeat', message('hangman.same-key', { letter }))
    }
    if (state.puzzle.strict)
      return ok({ ...state, status: 'lost', lostBy: 'repeat', repeated: turn })
    return refuse('repeat', message('hangman.repeated-letter'))
  }
  return ok(state.puzzle.evil ? { ...state, pending: turn } : judge(state, turn))
}

export function play(state: State, move: LoggedMove<'hangman'>): Result<State> {
  switch (move.type) {
    case 'guess':
      return guess(state, move.text)
    case 'dodge': {
      if (typeof state.pending !== 'object') return wrongMove()
      const { word, fits } = move
      const swapped = { ...state, word, cells: spell(word, state.puzzle.language) }
      return ok(judge(swapped, { ...state.pending, dodge: { word, fits } }))
    }
    case 'clue':
      if (!state.puzzle.clue) return refuse('no-clue', message('hangman.no-clue'))
      // A clue tells far more than the category would.
      return ok({ ...withCategory(state), clueTakenAt: state.clueTakenAt ?? state.turns.length })
    case 'category':
      return ok(withCategory(state))
    case 'hint':
      return ok({ ...state, hintsAt: [...state.hintsAt, state.turns.length], pending: 'hint' })
    case 'suggest':
      return ok({ ...state, pending: undefined, suggestion: move.letter })
    case 'give-up':
      return ok({ ...state, status: 'lost', lostBy: 'giving-up' })
  }
}
