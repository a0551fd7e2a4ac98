import { message } from '#catalogue/message'
import type { Status } from '#contract/board'
import { TRIES, type FiveRow } from '#contract/five'
import type { FiveLettersView, FivePosition } from '#contract/games/five-letters'
import { MARKS } from '#contract/marks'
import type { LoggedMove } from '#contract/moves'
import { ok, refuse, type Result } from '#contract/result'
import type { Key } from '#contract/words'
import { isFound, marksFor } from '../../deduction/marks'
import { withoutBarred } from '../../five/languages'
import { describeSlip, keyedRows, readWord, slipsOf } from '../../five/rows'
import { alphabetOf } from '../../words/alphabet/alphabets'
import { lowerCase, upperCase } from '../../words/alphabet/letters'
import { keysOf } from '../../words/alphabet/spelling'
import type { Puzzle } from './deal'
import type { FiveServices } from './jobs'
import { levelName, levelOf } from './levels'

export interface State extends Puzzle {
  status: Status
  history: FiveRow[]
  /** How many tries had been made when the last hint was taken. */
  hintedAt: number | null
  suggestion?: string
}

export function start(puzzle: Puzzle): State {
  return { ...puzzle, status: 'playing', history: [], hintedAt: null }
}

/** Each key shows the best mark that its letter has had. */
export function keysAfter(language: string, history: FiveRow[]): Key[] {
  const rows = keyedRows({ language, history })
  return [...alphabetOf(language).keys].map((key) => {
    const had = rows.flatMap(({ guess, marks }) => marks.filter((_, at) => guess[at] === key))
    const best = MARKS.find((mark) => had.includes(mark)) ?? 'unused'
    return { key, label: upperCase(key, language), state: best === 'absent' ? 'miss' : best }
  })
}

/** What the player knew after so many tries. It holds no secret. */
export function positionAt(state: State, tries = state.history.length): FivePosition {
  const { language, hard } = state
  const history = state.history.slice(0, tries)
  return { language, hard, history, keys: keysAfter(language, history) }
}

/** All that can be said against a try without the dictionary. */
function readTry(position: Omit<FivePosition, 'keys'>, typed: string): Result<string> {
  const { language, hard } = position
  const read = readWord(typed, language)
  if (!read.ok) return read
  const [rows, keys] = [keyedRows(position), keysOf(read.value, language)]
  const row = 1 + rows.findIndex(({ guess }) => guess === keys)
  if (row > 0) return refuse('repeat', message('five-letters.repeat', { row }))
  const [slip] = hard ? slipsOf(rows, keys) : []
  if (!slip) return read
  return refuse('overlooked', message('five-letters.hard', { fact: describeSlip(slip, language) }))
}

export async function checkTry(
  position: Omit<FivePosition, 'keys'>,
  typed: string,
  { jobs }: FiveServices,
): Promise<Result<string>> {
  const { language } = position
  const read = readTry(position, typed)
  if (!read.ok || (await jobs.lookUp(language, keysOf(read.value, language)))) return read
  return refuse('not-a-word', message('five-letters.not-a-word'))
}

function guess(state: State, typed: string): Result<State> {
  const read = readTry(state, typed)
  if (!read.ok) return read
  const { language, word } = state
  const marks = marksFor(keysOf(read.value, language), keysOf(word, language))
  const found = isFound(marks)
  const history = [
    ...state.history,
    { guess: found ? lowerCase(word, language) : read.value, marks },
  ]
  const status = found ? 'won' : history.length === TRIES ? 'lost' : 'playing'
  return ok({ ...state, history, status, suggestion: undefined })
}

export function play(state: State, move: LoggedMove<'five-letters'>): Result<State> {
  switch (move.type) {
    case 'guess':
      return guess(state, move.text)
    case 'hint':
      return ok({ ...state, hintedAt: state.history.length })
    case 'give-up':
      return ok({ ...state, status: 'lost', suggestion: undefined })
    case 'suggest-word':
      return ok({ ...state, suggestion: move.text })
  }
}

export async function computerMove(
  state: State,
  { jobs, barred }: FiveServices,
): Promise<LoggedMove<'five-letters'> | null> {
  const { language, hintedAt, history, suggestion } = state
  if (hintedAt !== history.length || suggestion !== undefined) return null
  const text = await withoutBarred(
    barred(language),
    language,
    (avoid) => jobs.hint(positionAt(state), avoid),
    (hint) => [hint],
  )
  return { type: 'suggest-word', text }
}

export function view(state: State): FiveLettersView {
  const { status, history, suggestion, word, language } = state
  return {
    ...positionAt(state),
    mode: 'five-letters',
    status,
    guesses: history.length,
    lives: null,
    maxLives: null,
    subtitle: levelName(levelOf(state)),
    hintOnOffer: true,
    ...(suggestion !== undefined && { suggestion }),
    ...(suggestion && {
      probing: slipsOf(keyedRows(state), keysOf(suggestion, language)).length > 0,
    }),
    ...(status !== 'playing' && { secret: word }),
  }
}
