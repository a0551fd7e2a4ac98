import { message } from '#catalogue/message'
import type { Status } from '#contract/board'
import type { HangmanView } from '#contract/modes/hangman'
import { ok, refuse, type Result } from '#contract/result'
import { wrongMove, type LoggedMove } from '../../moves'
import { keyboardFor, spell } from '../../words/alphabet/spelling'
import type { Puzzle } from './deal'

export interface Turn {
  /** A key, or the keys of a whole word. */
  guess: string
  whole: boolean
  found: number
  /** Evil only: the word that the keeper held after this guess, and how many it had to pick from. */
  dodge?: { word: string; fits: number }
}

export interface State {
  puzzle: Puzzle
  /** The puzzle's word, or the one that the evil keeper holds for now. */
  word: string
  cells: ReturnType<typeof spell>
  keys: string[]
  turns: Turn[]
  status: Status
  lostBy?: HangmanView['lostBy']
  clueTaken: boolean
  hinted: boolean
  suggestion?: string
  /** What the computer has yet to answer. */
  pending?: 'hint' | Pick<Turn, 'guess' | 'whole'>
}

export function start(puzzle: Puzzle): State {
  return {
    puzzle,
    word: puzzle.word,
    cells: spell(puzzle.word, puzzle.language),
    keys: keyboardFor(puzzle.language, [puzzle.word]),
    turns: [],
    status: 'playing',
    clueTaken: false,
    hinted: false,
  }
}

function keysOf(cells: State['cells']): string[] {
  return cells.flatMap((cell) => cell.key ?? [])
}

export function wasTried({ turns }: State, key: string): boolean {
  return turns.some((turn) => !turn.whole && turn.guess === key)
}

export function missesOf({ turns }: State): number {
  return turns.filter((turn) => turn.found === 0).length
}

/** The keys of the blanks, one for each. */
export function hiddenKeys(state: State): string[] {
  return keysOf(state.cells).filter((key) => !wasTried(state, key))
}

/** The solver knows only English letters. */
export function canHint({ keys }: State): boolean {
  return keys.every((key) => /^[a-z]$/.test(key))
}

/** What a guess amounts to. Only letters count, so "icecream" is right for "ice cream". */
export function readGuess(state: State, typed: string): Result<Pick<Turn, 'guess' | 'whole'>> {
  const cells = spell(typed.trim(), state.puzzle.language)
  const keys = keysOf(cells)
  if (cells.length === 0) return refuse('empty', message('hangman.empty'))
  if (keys.length === 0) return refuse('not-a-letter', message('hangman.not-a-letter'))
  if (keys.some((key) => !state.keys.includes(key))) {
    return refuse('other-alphabet', message('hangman.other-alphabet'))
  }
  if (keys.length === 1 && cells.length > 1 && keysOf(state.cells).length > 1) {
    return refuse('not-a-letter', message('hangman.letter-or-word'))
  }
  return ok({ guess: keys.join(''), whole: keys.length > 1 })
}

function judge(state: State, turn: Omit<Turn, 'found'>): State {
  const hidden = hiddenKeys(state)
  const isTheWord = turn.guess === keysOf(state.cells).join('')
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
  if (state.turns.some((earlier) => earlier.guess === turn.guess && earlier.whole === turn.whole)) {
    if (turn.whole) return refuse('repeat', message('hangman.repeated-word'))
    if (state.puzzle.strict) return ok({ ...state, status: 'lost', lostBy: 'repeat' })
    return refuse('repeat', message('hangman.repeated-letter'))
  }
  return ok(state.puzzle.evil ? { ...state, pending: turn } : judge(state, turn))
}

export function play(state: State, move: LoggedMove): Result<State> {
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
      return ok({ ...state, clueTaken: true })
    case 'hint':
      if (!canHint(state)) return refuse('no-hint', message('hangman.no-hint'))
      return ok({ ...state, hinted: true, pending: 'hint' })
    case 'suggest':
      return ok({ ...state, pending: undefined, suggestion: move.letter })
    case 'give-up':
      return ok({ ...state, status: 'lost', lostBy: 'giving-up' })
    default:
      return wrongMove()
  }
}
