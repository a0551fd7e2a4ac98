import { message } from '#catalogue/message'
import type { WordGrade, WordPosition, WordStep } from '#contract/games/hangman'
import { pictureAddress } from '#contract/pictures'
import { ok, refuse, type Result } from '#contract/result'
import type { Review } from '#contract/review'
import type { HangmanServices } from './jobs'
import { isPlainlySpelled, knowledgeOf, playedOf } from './knowledge'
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

export async function review(state: State, services: HangmanServices): Promise<Review<'hangman'>> {
  const graded = isPlainlySpelled(state)
    ? await services.jobs.reviewWord(await playedOf(state, services))
    : null
  const steps = state.turns.map((turn, step) => {
    const before = stateBefore(state, step)
    return stepOf(before, graded?.steps[step] ?? ungraded(before, turn))
  })
  if (graded) return { ...graded, steps }
  return {
    mode: 'hangman',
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
  services: HangmanServices,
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
    isPlainlySpelled(state) &&
    (await services.jobs.regradeWord(await playedOf(state, services), step, guess))
  const found = hiddenKeys(before).filter((key) => key === guess).length
  return ok(stepOf(before, grade || ungraded(before, { ...read.value, found })))
}

/** How many misses the hints make on the same word, as a share at that count. */
export async function perfectPlay(state: State, services: HangmanServices): Promise<number[]> {
  if (state.puzzle.evil || !isPlainlySpelled(state)) return []
  const misses = await services.jobs.missesWithHints(await playedOf(state, services))
  return misses === null ? [] : [...Array<number>(misses).fill(0), 1]
}
