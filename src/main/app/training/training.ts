import { message } from '#catalogue/message'
import { ok, refuse, type Result } from '#contract/result'
import type {
  Focus,
  SheetLevel,
  SheetPuzzle,
  TrainingPuzzle,
  TrainingVerdict,
  TrainingView,
} from '#contract/training'
import { dateOf, dayOf } from '../../engine/core/calendar'
import { isFreeOf } from '../../engine/core/training/habits'
import { levelOf } from '../../engine/core/training/level'
import { GAMES } from '../../engine/games'
import type { DrillRow, StudyRow } from '../../storage/rows'
import { servicesFor } from '../library/services'
import { settingsOf } from '../players/settings'
import { keptFor, type World } from '../world'
import { answersOf, puzzleRating, recordAnswer } from './answers'
import { dueMistakes, ownPuzzles } from './mistakes'
import {
  freshPuzzles,
  puzzleView,
  solutionOf,
  sourcesFor,
  type Served,
  type Source,
} from './puzzles'
import { evidenceOf, habitsOf, studiesOf } from './studies'

const SET_SIZE = 8
const MOST_MISTAKES = 3
const SHEET_SIZE = 6
const SHEET_STEPS: Record<SheetLevel, number> = { beginner: 2, easy: 3, medium: 5, hard: 7 }
/** So many right answers running also show that a kind has been outgrown. */
const OUTGROWN_AFTER = 3
const WATCHED_FROM = 5

/** The set in hand. It is short, so it does not outlast the app. */
const inHand = keptFor<{ set: { playerId: string; puzzles: Served[]; answered: Set<number> } }>()

interface Learner {
  playerId: string
  beginner: boolean
  studies: StudyRow[]
  answers: DrillRow[]
}

async function learnerOf(world: World): Promise<Learner> {
  const { playerId, beginner } = settingsOf(world.profile)
  const studies = await studiesOf(world, playerId)
  return { playerId, beginner, studies, answers: answersOf(world, playerId) }
}

function hasOutgrown({ studies, answers }: Learner, { mode, kind }: Source): boolean {
  const habit = GAMES[mode].habits?.find(({ id }) => id === kind.until)
  if (!habit) return false
  const latest = answers.filter((row) => row.kind === kind.id).slice(-OUTGROWN_AFTER)
  return (
    latest.filter(({ right }) => right).length === OUTGROWN_AFTER ||
    isFreeOf(habit, evidenceOf(studies, habit.id))
  )
}

function sourcesOf(learner: Learner, focus?: Focus): Source[] {
  const drill = sourcesFor(false).filter(({ kind }) => kind.drills?.some((id) => id === focus))
  if (drill.length > 0) return drill
  return sourcesFor(learner.beginner).filter(
    (source) => (!focus || source.mode === focus) && !hasOutgrown(learner, source),
  )
}

export async function trainingView(world: World): Promise<Result<TrainingView>> {
  const learner = await learnerOf(world)
  const { playerId, beginner, studies, answers } = learner
  const sources = sourcesOf(learner)
  const solved = answers.filter(({ right }) => right)
  const days = solved.map(({ at }) => dayOf(new Date(at)))
  const week = Array.from({ length: 7 }, (_, at) => dayOf(world.now()) - 6 + at)
  return ok({
    due: beginner ? 0 : dueMistakes(world, studies, answers, sources).length,
    habits: habitsOf(studies),
    watched: studies.filter(({ habits }) => Object.keys(habits).length > 0).length >= WATCHED_FROM,
    games: [...new Set(sources.map(({ mode }) => mode))],
    ratings: puzzleRating(world, playerId).history.map(({ rating }) => rating),
    solved: solved.length,
    longest: solved.reduce((most, { steps = 0 }) => Math.max(most, steps), 0),
    week: week.map((day) => ({
      date: dateOf(day),
      solved: days.filter((other) => other === day).length,
    })),
  })
}

export async function startTraining(
  world: World,
  focus?: Focus,
): Promise<Result<TrainingPuzzle[]>> {
  const learner = await learnerOf(world)
  const { playerId, beginner, studies, answers } = learner
  const sources = sourcesOf(learner, focus)
  if (sources.length === 0) return refuse('no-puzzle', message('training.none-for-game'))

  const mistakes = beginner ? [] : dueMistakes(world, studies, answers, sources)
  const own = await ownPuzzles(world, mistakes, MOST_MISTAKES)
  const level = levelOf(puzzleRating(world, playerId))
  const fresh = await freshPuzzles(world, sources, {
    count: SET_SIZE - own.length,
    level,
    beginner,
  })
  const puzzles = easiestFirst([...own, ...fresh])
  inHand(world).set = { playerId, puzzles, answered: new Set() }
  return ok(puzzles.map(puzzleView))
}

function easiestFirst(puzzles: Served[]): Served[] {
  return puzzles.toSorted((a, b) => a.puzzle.reasoning.length - b.puzzle.reasoning.length)
}

/** Only the first answer to a puzzle is kept. */
export async function answerTraining(
  world: World,
  index: number,
  text: string,
): Promise<Result<TrainingVerdict>> {
  const { set } = inHand(world)
  const served = set?.playerId === settingsOf(world.profile).playerId && set.puzzles[index]
  const read =
    served &&
    (await GAMES[served.mode].puzzles?.read(served.puzzle, text, servicesFor(world, served.mode)))
  if (!set || !served || !read) return refuse('no-puzzle', message('training.no-puzzle'))
  if (!read.ok) return read

  const { answer } = read.value
  const flaw = read.value.flaw ?? served.puzzle.flaws?.[answer]
  const right = served.puzzle.answers.includes(answer)
  if (!set.answered.has(index)) recordAnswer(world, set.playerId, served, right)
  set.answered.add(index)
  const rating = puzzleRating(world, set.playerId).history.at(-1)?.rating
  return ok({ ...solutionOf(served), right, rating, ...(!right && flaw && { flaw }) })
}

/** A page for anybody, so it holds nothing of the player's own and leaves the set in hand alone. */
export async function puzzleSheet(world: World, level: SheetLevel): Promise<Result<SheetPuzzle[]>> {
  const beginner = level === 'beginner'
  const request = { count: SHEET_SIZE, level: SHEET_STEPS[level], beginner }
  const puzzles = easiestFirst(await freshPuzzles(world, sourcesFor(beginner), request))
  return ok(puzzles.map((served) => ({ ...puzzleView(served), ...solutionOf(served) })))
}
