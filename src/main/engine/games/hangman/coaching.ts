import { message } from '#catalogue/message'
import { pictureAddress } from '#contract/pictures'
import { ok, refuse, type Result } from '#contract/result'
import type { WordGrade, WordPosition, WordReview, WordStep } from '#contract/review'
import type { WordSolver } from '../../words/word-solver'
import { gameOf, isPlainlySpelled, knowledgeOf } from './knowledge'
import { readGuess } from './read-guess'
import { hiddenKeys, type State, type Turn } from './rules'
import { labelOf, picture, view } from './view'

const UNGRADED = { skill: 50, luck: 50 }

export function stateBefore(state: State, step: number): State {
  const clueTakenAt = (state.clueTakenAt ?? Infinity) <= step ? state.clueTakenAt : undefined
  const turns = state.turns.slice(0, step)
  return { ...state, turns, status: 'playing', lostBy: undefined, clueTakenAt }
}

export function positionOf(state: State): WordPosition {
  const { tiles, keys, language, direction, lives, subtitle, clue } = view(state)
  const shown = picture(state)
  return {
    tiles,
    keys,
    language,
    direction,
    lives: lives ?? 0,
    source: subtitle,
    ...(clue && { clue }),
    ...(shown && { picture: pictureAddress(shown) }),
  }
}

function stepOf(before: State, grade: WordGrade): WordStep {
  return { ...grade, position: positionOf(before), label: labelOf(before, grade.guess) }
}

function ungraded(before: State, { guess, found }: Turn): WordGrade {
  const label = labelOf(before, guess)
  const none = { count: 0, examples: [] }
  return {
    ...UNGRADED,
    guess,
    hit: found > 0,
    pattern: knowledgeOf(before).pattern,
    before: none,
    after: none,
    best: guess,
    odds: {},
    mistake: false,
    advice:
      found > 0
        ? message('word-coach.plain-hit', { guess: label, count: found })
        : message('word-coach.plain-miss', { guess: label }),
  }
}

export async function review(state: State, solver: WordSolver): Promise<WordReview> {
  const graded = isPlainlySpelled(state)
    ? await solver.reviewWord(await gameOf(state, solver))
    : null
  const steps = state.turns.map((turn, step) => {
    const before = stateBefore(state, step)
    return stepOf(before, graded?.steps[step] ?? ungraded(before, turn))
  })
  if (graded) return { ...graded, steps }
  return {
    kind: 'word',
    steps,
    graded: false,
    ...UNGRADED,
    notes: [message('word-coach.note-ungraded')],
  }
}

export async function retry(
  state: State,
  step: number,
  typed: string,
  solver: WordSolver,
): Promise<Result<WordStep>> {
  const before = stateBefore(state, step)
  const read = readGuess(before, typed)
  if (!read.ok) return read
  const { guess, whole } = read.value
  if (whole) return refuse('not-a-letter', message('word-coach.retry-letter'))
  if (before.turns.some((turn) => turn.guess === guess)) {
    return refuse('repeat', message('hangman.retry-repeat'))
  }
  const grade =
    isPlainlySpelled(state) && (await solver.regradeWord(await gameOf(state, solver), step, guess))
  const found = hiddenKeys(before).filter((key) => key === guess).length
  return ok(stepOf(before, grade || ungraded(before, { ...read.value, found })))
}

/** How many misses the hints make on the same word, as a share at that count. */
export async function perfectPlay(state: State, solver: WordSolver): Promise<number[]> {
  if (state.puzzle.evil || !isPlainlySpelled(state)) return []
  const misses = await solver.missesWithHints(await gameOf(state, solver))
  return misses === null ? [] : [...Array<number>(misses).fill(0), 1]
}
