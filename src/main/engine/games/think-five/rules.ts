import * as v from 'valibot'
import { message } from '#catalogue/message'
import { WORD_LENGTH, type FiveRow, type FiveRows } from '#contract/five'
import type { ThinkFiveView } from '#contract/games/think-five'
import type { Mark } from '#contract/marks'
import type { LoggedMove } from '#contract/moves'
import { ok, refuse, type Result } from '#contract/result'
import type { WordCheck } from '#contract/round'
import { text } from '#contract/schemas'
import { nothingToUndo, wrongMove } from '../../core/moves'
import { isFound } from '../../deduction/marks'
import { withoutBarred } from '../../five/languages'
import { canBeTrue, describeSlip, foundIn, keyedRows, readWord, slipsOf } from '../../five/rows'
import { lowerCase } from '../../words/alphabet/letters'
import { keysOf } from '../../words/alphabet/spelling'
import type { ThinkFiveServices } from './jobs'

export const puzzleSchema = v.object({ language: text(20) })
export type Puzzle = v.InferOutput<typeof puzzleSchema>

interface Question {
  /** As it is written. */
  word: string
  /** How many words fitted when it was asked. */
  fits: number
}

export interface State extends Puzzle {
  status: ThinkFiveView['status']
  answered: (Question & { marks: Mark[] })[]
  /** Null while it is the computer's turn, and once the round is over. */
  question: Question | null
  /** How many words fitted when the computer gave up. */
  unsaid: number
  told?: string
}

export function start(puzzle: Puzzle): State {
  return { ...puzzle, status: 'playing', answered: [], question: null, unsaid: 0 }
}

function rowsOf({ language, answered }: State): FiveRows {
  const history = answered.map(({ word, marks }) => ({ guess: lowerCase(word, language), marks }))
  return { language, history }
}

/** Why the last row cannot be true, naming the one row that it clashes with if there is such. */
function contradiction(rows: FiveRow[]): Result<never> | null {
  if (canBeTrue(rows)) return null
  const last = rows.slice(-1)
  if (!canBeTrue(last)) return refuse('impossible', message('think-five.no-other-place'))
  const row = 1 + rows.findIndex((earlier) => !canBeTrue([earlier, ...last]))
  return refuse(
    'impossible',
    row > 0 ? message('think-five.clash', { row }) : message('think-five.clash-all'),
  )
}

function answer(state: State, question: Question, marks: Mark[]): Result<State> {
  if (marks.length !== WORD_LENGTH) return refuse('wrong-length', message('think-five.five-marks'))
  const next = { ...state, answered: [...state.answered, { ...question, marks }], question: null }
  const found = isFound(marks)
  return contradiction(keyedRows(rowsOf(next))) ?? ok(found ? { ...next, status: 'won' } : next)
}

function undo({ language, answered }: State): Result<State> {
  const last = answered.at(-1)
  if (!last) return nothingToUndo()
  const question = { word: last.word, fits: last.fits }
  return ok({ ...start({ language }), answered: answered.slice(0, -1), question })
}

export function play(state: State, move: LoggedMove<'think-five'>): Result<State> {
  switch (move.type) {
    case 'marks':
      return state.question ? answer(state, state.question, move.marks) : wrongMove()
    case 'undo':
      return undo(state)
    case 'ask-word':
      if (!readWord(move.text, state.language).ok) return wrongMove()
      return ok({ ...state, question: { word: move.text, fits: move.fits } })
    case 'no-word':
      return ok({ ...state, status: 'lost', unsaid: move.fits })
    case 'told':
      return state.status === 'lost' ? ok({ ...state, told: move.secret }) : wrongMove()
  }
}

export async function computerMove(
  state: State,
  { jobs, barred }: ThinkFiveServices,
): Promise<LoggedMove<'think-five'> | null> {
  if (state.question) return null
  const { word, fits } = await withoutBarred(
    barred(state.language),
    state.language,
    (avoid) => jobs.nextQuestion(rowsOf(state), avoid),
    (question) => [question.word],
  )
  return word === undefined ? { type: 'no-word', fits } : { type: 'ask-word', text: word, fits }
}

/** A letter that is known to be in the word starts out marked, to save the player a press. */
function expectedMarks(rows: FiveRow[], word: string): Mark[] {
  const isHere = (place: number): boolean =>
    rows.some(({ guess, marks }) => marks[place] === 'here' && guess[place] === word[place])
  return [...word].map((letter, place) => {
    if (isHere(place)) return 'here'
    const once = word.indexOf(letter) === word.lastIndexOf(letter)
    return once && rows.some((row) => foundIn(row).includes(letter)) ? 'elsewhere' : 'absent'
  })
}

export function view(state: State): ThinkFiveView {
  const { language, status, question, answered, told, unsaid } = state
  const rows = rowsOf(state)
  const secret = status === 'won' ? answered.at(-1)?.word : told
  return {
    ...rows,
    mode: 'think-five',
    status,
    guesses: answered.length,
    lives: null,
    maxLives: null,
    subtitle: message('count.letters', { count: WORD_LENGTH }),
    fits: question?.fits ?? (status === 'won' ? 1 : unsaid),
    expected: question ? expectedMarks(keyedRows(rows), keysOf(question.word, language)) : [],
    ...(question && { question: lowerCase(question.word, language) }),
    ...(secret !== undefined && { secret }),
  }
}

/** Compares the word that the player says they had with the marks that they gave. */
export function checkSecret(state: State, typed: string): Result<WordCheck> {
  const { language, status } = state
  if (status !== 'lost') return refuse('not-asked', message('tell.not-asked'))
  const read = readWord(typed, language)
  if (!read.ok) return read
  const slips = slipsOf(keyedRows(rowsOf(state)), keysOf(read.value, language))
  const rows = [...new Set(slips.map(({ row }) => row))].sort((a, b) => a - b)
  const mismatches = rows.flatMap((row) => {
    const slip = slips.find((each) => each.row === row)
    return slip ? describeSlip(slip, language) : []
  })
  return ok({ word: read.value, language, mismatches, rows, remembered: false })
}
