import { randomUUID } from 'node:crypto'
import { message } from '#catalogue/message'
import { ok, refuse, type Result } from '#contract/result'
import {
  HABITS,
  type HabitId,
  type TrainingPuzzle,
  type TrainingVerdict,
  type TrainingView,
} from '#contract/training'
import { MODES } from '../../engine/modes'
import { shuffled } from '../../engine/random'
import { replay } from '../../engine/round'
import { nextServing } from '../../engine/training/schedule'
import type { StudyRow } from '../../storage/rows'
import { solverOf } from '../coach/solver'
import type { Game } from '../game'
import { settingsOf } from '../players/settings'
import { freshPuzzle, puzzleView, type Puzzle } from './puzzles'
import { habitsOf, studiesOf } from './studies'

/** About two minutes' worth. */
const SET_SIZE = 8
const MOST_MISTAKES = 5

/** The set in hand. It is short, so it does not outlast the app. */
const sets = new WeakMap<Game, { playerId: string; puzzles: Puzzle[]; answered: Set<number> }>()

type Mistake = StudyRow['mistakes'][number] & { id: string; roundRow: string; due: number }

/** Those whose return is longest overdue come first, and then new ones, from the latest round back. */
function mistakesOf(game: Game, playerId: string, studies: StudyRow[]): Mistake[] {
  const answers = new Map<string, { at: string; right: boolean }[]>()
  for (const row of game.profile.drills.within(playerId).all()) {
    answers.set(row.mistake, [...(answers.get(row.mistake) ?? []), row])
  }
  const now = game.now().getTime()
  return studies
    .toReversed()
    .flatMap((study) =>
      study.mistakes.map((mistake) => {
        // The round's own id is the same on every computer.
        const id = `${study.id.split('/').at(-1)}/${mistake.step}`
        return {
          ...mistake,
          id,
          roundRow: study.id,
          due: nextServing(answers.get(id) ?? []) || now,
        }
      }),
    )
    .sort((a, b) => a.due - b.due)
}

const isDue = (game: Game) => (mistake: Mistake) => mistake.due <= game.now().getTime()

export async function trainingView(game: Game): Promise<Result<TrainingView>> {
  const { playerId } = settingsOf(game.profile)
  const studies = await studiesOf(game, playerId)
  const mistakes = mistakesOf(game, playerId, studies)
  return ok({
    due: mistakes.filter(isDue(game)).length,
    mistakes: mistakes.length,
    habits: habitsOf(studies),
  })
}

/** With a habit, a drill for that alone. */
export async function startTraining(
  game: Game,
  habit?: HabitId,
): Promise<Result<TrainingPuzzle[]>> {
  const { playerId } = settingsOf(game.profile)
  const own = mistakesOf(game, playerId, await studiesOf(game, playerId))
    .filter(isDue(game))
    .filter((mistake) => !habit || mistake.habits.includes(habit))
    .slice(0, MOST_MISTAKES)
    .flatMap(({ id, roundRow, step, best, habits }): Puzzle[] => {
      const row = game.profile.rounds.get(roundRow)
      const shown = habit ?? HABITS.find((known) => habits.includes(known))
      return row
        ? [{ round: replay(row.record), step, guess: best, mistake: id, habit: shown }]
        : []
    })
  const modes = Object.values(MODES).filter(({ training }) =>
    training?.habits.some(({ id }) => !habit || id === habit),
  )
  const puzzles = [...own]
  for (let at = own.length; at < SET_SIZE; at++) {
    const mode = modes[at % modes.length]
    const fresh = mode && (await freshPuzzle(game, playerId, mode))
    if (fresh) puzzles.push({ ...fresh, habit })
  }

  const set: [Puzzle, TrainingPuzzle][] = []
  for (const puzzle of shuffled(puzzles, game.random)) {
    const view = await puzzleView(game, puzzle)
    if (view) set.push([puzzle, view])
  }
  sets.set(game, { playerId, puzzles: set.map(([puzzle]) => puzzle), answered: new Set() })
  return ok(set.map(([, view]) => view))
}

/** Only the first answer to a puzzle moves its schedule. */
export async function answerTraining(
  game: Game,
  index: number,
  text: string,
): Promise<Result<TrainingVerdict>> {
  const set = sets.get(game)
  const puzzle = set?.puzzles[index]
  const graded = await puzzle?.round.mode.coach?.retry(
    puzzle.round.state,
    puzzle.step,
    text,
    solverOf(game),
  )
  if (!set || !puzzle || !graded) return refuse('no-puzzle', message('training.no-puzzle'))
  if (!graded.ok) return graded

  const step = graded.value
  const habit = puzzle.round.mode.training?.habits.find(({ id }) => id === puzzle.habit)
  const right = !step.mistake && !habit?.shows(step, puzzle.step)
  const { playerId, answered } = set
  if (puzzle.mistake && !answered.has(index) && game.profile.players.get(playerId)) {
    const at = game.now().toISOString()
    game.profile.drills.put({
      id: `${playerId}/${randomUUID()}`,
      mistake: puzzle.mistake,
      at,
      right,
    })
  }
  answered.add(index)
  return ok({ right, step })
}
