import type { Message } from '#catalogue/message'
import type { Result } from '#contract/result'
import type { Span } from '#contract/review'
import type { ModeName } from '#contract/setup'
import type { HabitId, PuzzleBoard, Reason } from '#contract/training'
import type { BuiltInWord } from '../../words/pack'
import type { Random } from '../random'
import type { Services } from '../services'

/** A question whose right answers a solver has proven. It is plain data, so it can cross threads. */
export interface Puzzle<Mode extends ModeName = ModeName> {
  /** The id of its kind. */
  kind: string
  question: Message
  board: PuzzleBoard<Mode>
  /** Every right answer, as `read` gives it. */
  answers: [string, ...string[]]
  /** The first of them, in words. */
  label: Message
  /** Its length is the puzzle's difficulty. */
  reasoning: Reason[]
  /** What speaks against some wrong answers, where that took the solver to find. */
  flaws?: Record<string, Message>
}

export interface PuzzleRequest {
  /** How many steps of reasoning are wanted. It lies within the kind's `steps`. */
  steps: number
  beginner: boolean
  /** Of the words. */
  language: string
  /** The built-in words of that language that the player may be dealt. */
  words: BuiltInWord[]
  random: Random
}

export interface PuzzleKind<Mode extends ModeName = ModeName, Jobs = object> {
  /** No two games share one. It is saved with each answer. */
  id: string
  /** The fewest and the most steps of reasoning that it can be made to need. */
  steps: Span
  /** It can be done by someone who cannot read yet. */
  forBeginners?: boolean
  /** The habits whose drill it is. */
  drills?: HabitId<Mode>[]
  /** Outside its drill, it is served only until the player has shown that they lack this habit. */
  until?: HabitId<Mode>
  /** Does a bounded search. Null if that found nothing, so another go may. */
  make(request: PuzzleRequest, services: Services<Jobs>): Promise<Puzzle<Mode> | null>
}

/** An answer in the form of a puzzle's `answers`, and what speaks against it if it is not one. */
export interface Reading {
  answer: string
  flaw?: Message
}

/** A game's puzzles. */
export interface Puzzles<Mode extends ModeName, State, Jobs = object> {
  kinds: PuzzleKind<Mode, Jobs>[]
  /** The position before a step of a finished round as a puzzle, if it has a proven answer. */
  fromRound(state: State, step: number, services: Services<Jobs>): Promise<Puzzle<Mode> | null>
  /** Refuses what cannot be an answer, such as a slip of the finger, so that it costs nothing. */
  read(puzzle: Puzzle<Mode>, text: string, services: Services<Jobs>): Promise<Result<Reading>>
}

/** The nearest to the steps that are wanted among so many tries, stopping at an exact match. */
export function nearest<Made extends Pick<Puzzle, 'reasoning'>>(
  steps: number,
  tries: number,
  make: () => Made | null,
): Made | null {
  const missOf = (made: Made | null): number =>
    made ? Math.abs(made.reasoning.length - steps) : Infinity
  let best: Made | null = null
  for (let tried = 0; tried < tries && missOf(best) > 0; tried++) {
    const made = make()
    if (missOf(made) < missOf(best)) best = made
  }
  return best
}
