import { message } from '#catalogue/message'
import type { Pile, WordGrade, WordPosition, WordStep } from '#contract/games/hangman'
import { pictureAddress } from '#contract/pictures'
import { ok, refuse, type Result } from '#contract/result'
import { UNGRADED, type Review } from '#contract/review'
import { average } from './appraisal'
import { hint } from '../computer-move'
import type { HangmanServices } from '../jobs'
import { foreignTo, isPlainlySpelled, knowledgeOf, playedOf } from '../knowledge'
import { readGuess, type Guess } from '../read-guess'
import { hiddenKeys, stateBefore, type State, type Turn } from '../rules'
import { labelOf, picture, view } from '../view'

/** A beginner is told the word, which leaves no room for skill or luck at guessing. */
function isGraded(state: State): boolean {
  return isPlainlySpelled(state) && !state.puzzle.spoken
}

function positionOf(state: State): WordPosition {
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

function stepOf(before: State, grade: WordGrade, foreign: Set<string>): WordStep {
  const inPile = ({ count, examples }: Pile): Pile => ({
    count,
    examples: examples.filter((word) => !foreign.has(word)),
  })
  const { spelling } = grade.odds
  const examples = spelling?.examples.filter(({ word }) => !foreign.has(word)) ?? []
  return {
    ...grade,
    before: inPile(grade.before),
    after: inPile(grade.after),
    odds: { ...grade.odds, ...(spelling && { spelling: { ...spelling, examples } }) },
    position: positionOf(before),
    label: labelOf(before, grade.guess),
  }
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

/** It takes no dictionary to see that a repeat was the worst move there was. */
async function fatalRepeat(
  state: State,
  repeated: Guess,
  services: HangmanServices,
): Promise<WordGrade> {
  const before = stateBefore(state, state.turns.length)
  return {
    ...ungraded(before, { ...repeated, found: 0 }),
    best: await hint(before, services),
    judgedBy: 'spelling',
    skill: 0,
    mistake: true,
    advice: message('word-coach.repeat', { guess: labelOf(before, repeated.guess) }),
  }
}

/** Each step gets the first of its lessons that is fit to show and that the round has not had yet. */
async function withLessons(
  state: State,
  steps: WordStep[],
  services: HangmanServices,
): Promise<WordStep[]> {
  const lessons = await services.jobs.lessonsOf(await playedOf(state, services))
  const barred = services.barred(state.puzzle.language)
  const taught = new Set<string>()
  return steps.map((step, at) => {
    const lesson = lessons[at]?.find(
      ({ id, letters }) => !taught.has(id) && barred.runsIn([...letters]).length === 0,
    )
    if (lesson) taught.add(lesson.id)
    return lesson ? { ...step, lesson: lesson.text, lessonSpoils: lesson.spoils } : step
  })
}

export async function review(state: State, services: HangmanServices): Promise<Review<'hangman'>> {
  const { turns, repeated } = state
  const graded = isGraded(state)
    ? await services.jobs.reviewWord(await playedOf(state, services))
    : null
  const grades = turns.map(
    (turn, step) => graded?.steps[step] ?? ungraded(stateBefore(state, step), turn),
  )
  if (repeated) grades.push(await fatalRepeat(state, repeated, services))
  const foreign = await foreignTo(state, services)
  const steps = grades.map((grade, step) => stepOf(stateBefore(state, step), grade, foreign))
  if (graded) {
    const skill = average(steps.map((step) => step.skill))
    return { ...graded, steps: await withLessons(state, steps, services), skill }
  }
  const notes = state.puzzle.spoken ? [] : [message('word-coach.note-ungraded')]
  return { mode: 'hangman', kind: 'word', steps, graded: false, ...UNGRADED, notes }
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
    isGraded(state) &&
    (await services.jobs.regradeWord(await playedOf(state, services), step, guess))
  const found = hiddenKeys(before).filter((key) => key === guess).length
  const foreign = await foreignTo(state, services)
  return ok(stepOf(before, grade || ungraded(before, { ...read.value, found }), foreign))
}

/** How many misses the hints make on the same word, as a share at that count. */
export async function perfectPlay(state: State, services: HangmanServices): Promise<number[]> {
  if (state.puzzle.evil || !isGraded(state)) return []
  const misses = await services.jobs.missesWithHints(await playedOf(state, services))
  return misses === null ? [] : [...Array<number>(misses).fill(0), 1]
}
