import { message } from '#catalogue/message'
import type { Status } from '#contract/board'
import type { LoggedMove } from '#contract/moves'
import { SCAFFOLDS, type Cue, type Scaffold } from '#contract/progress'
import { ok, refuse, type Result } from '#contract/result'
import { checkWord } from '../../words/alphabet/check-word'
import { graphemes, lowerCase } from '../../words/alphabet/letters'
import { isRight } from '../../words/marking'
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
  /** The right one. */
  spelled?: string
  cue: Cue
}

export function start(puzzle: Puzzle): State {
  return { puzzle, status: 'playing', hints: 0, slips: [], cue: 'heard' }
}

/** Each hint goes back a step. Before the first step, there is only the word to copy. */
export function stepOf({ puzzle, hints }: State): Scaffold | undefined {
  return SCAFFOLDS[SCAFFOLDS.indexOf(puzzle.step) - hints]
}

export function isCopying(state: State): boolean {
  return state.slips.length > 0 || stepOf(state) === undefined
}

/** At the gaps, the missing letters alone will do. */
function filled(state: State, typed: string): string {
  const { word, gaps, key } = state.puzzle
  const missing = graphemes(word).filter((_, place) => gaps.includes(place))
  const isGaps = key && stepOf(state) === 'gaps' && !isCopying(state)
  return isGaps && typed === missing.join('') ? word : typed
}

function isWord(typed: string, { word, key, language }: Puzzle): boolean {
  if (key) return isRight(typed, key, language)
  const plain = (text: string): string => lowerCase(text, language).replaceAll('ς', 'σ')
  return plain(typed) === plain(word)
}

function guess(state: State, text: string): Result<State> {
  const checked = checkWord(text)
  if (!checked.ok) return checked
  const typed = filled(state, checked.value)
  return ok(
    isWord(typed, state.puzzle)
      ? { ...state, status: 'won', spelled: typed }
      : { ...state, slips: [...state.slips, typed] },
  )
}

export function play(state: State, move: LoggedMove<'spell'>): Result<State> {
  if (move.type === 'guess') return guess(state, move.text)
  if (move.type === 'show') {
    // One look stands in for a missing voice. With more, the word could be copied piece by piece.
    return ok({ ...state, cue: move.noVoice && state.cue === 'heard' ? 'no-voice' : 'shown' })
  }
  if (move.type === 'give-up') return ok({ ...state, status: 'lost' })
  if (isCopying(state)) return refuse('no-hint', message('spell.copy'))
  return ok({ ...state, hints: state.hints + 1 })
}

/** A slip counts at once, so that leaving the round does not wipe it. */
export function attempt({ puzzle, status, hints, slips, spelled, cue }: State): Attempt | null {
  if (status === 'playing' && slips.length === 0 && hints === 0) return null
  const typed = slips[0] ?? spelled
  return {
    word: puzzle.wordId ?? puzzle.word,
    right: status !== 'lost' && slips.length === 0,
    helped: hints > 0,
    step: puzzle.step,
    cue,
    ...(typed && { typed }),
    misspellings: [...new Set(slips)].slice(0, KEPT_MISSPELLINGS),
  }
}
