import { message } from '#catalogue/message'
import { ok, refuse, type Result } from '#contract/result'
import { spell } from '../../words/alphabet/spelling'
import { canFill, essentialLetters } from '../../words/alphabet/whole-word'
import type { Puzzle } from './puzzle'

export interface Guess {
  /** A key, or the keys of a whole word. */
  guess: string
  whole: boolean
  /** In lower case, with the accents that the player gave it. */
  typed: string
}

/** What a guess is read against. */
export interface Board {
  puzzle: Puzzle
  cells: ReturnType<typeof spell>
  keys: string[]
}

export function keysOfCells(cells: Board['cells']): string[] {
  return cells.flatMap((cell) => cell.key ?? [])
}

/** What a guess amounts to. Only letters count, so "icecream" is right for "ice cream". */
export function readGuess(board: Board, text: string): Result<Guess> {
  const { language, fairVerdicts, offeredKeys } = board.puzzle
  const cells = spell(text.trim(), language)
  const keys = keysOfCells(cells)
  const blanks = keysOfCells(board.cells).length
  if (cells.length === 0) return refuse('empty', message('hangman.empty'))
  if (keys.length === 0) return refuse('not-a-letter', message('hangman.not-a-letter'))
  if (keys.some((key) => !board.keys.includes(key))) {
    if (offeredKeys) return refuse('not-offered', message('hangman.not-offered'))
    return refuse('other-alphabet', message('hangman.other-alphabet'))
  }
  if (keys.length === 1 && cells.length > 1 && blanks > 1) {
    return refuse('not-a-letter', message('hangman.letter-or-word'))
  }
  const whole = keys.length > 1
  const typed = cells.map(({ letter }) => letter).join('')
  if (!whole || !fairVerdicts) return ok({ guess: keys.join(''), whole, typed })
  if (!canFill(keys, blanks, board.keys)) {
    return refuse('wrong-length', message('hangman.wrong-length', { length: blanks }))
  }
  return ok({ guess: essentialLetters(typed, language), whole, typed })
}
