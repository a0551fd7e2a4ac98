import { message } from '#catalogue/message'
import { ok, refuse, type Result } from '#contract/result'
import type { HabitId, TrainingPuzzle, TrainingVerdict, TrainingView } from '#contract/training'
import { shuffled } from '../../engine/core/random'
import { GAMES, MODE_NAMES } from '../../engine/games'
import { servicesOf } from '../library/services'
import { settingsOf } from '../players/settings'
import { statisticsOf } from '../records/log'
import { keptFor, type World } from '../world'
import { dueMistakes, puzzlesFrom, recordAnswer } from './mistakes'
import { freshPuzzle, puzzleView, type Puzzle } from './puzzles'
import { habitsOf, studiesOf } from './studies'

/** About two minutes' worth. */
const SET_SIZE = 8
const MOST_MISTAKES = 5

/** The set in hand. It is short, so it does not outlast the app. */
const inHand = keptFor<{ set: { playerId: string; puzzles: Puzzle[]; answered: Set<number> } }>()

export async function trainingView(world: World): Promise<Result<TrainingView>> {
  const { playerId } = settingsOf(world.profile)
  const studies = await studiesOf(world, playerId)
  return ok({
    due: dueMistakes(world, playerId, studies).length,
    habits: habitsOf(studies),
  })
}

/** With a habit, a drill for that alone. */
export async function startTraining(
  world: World,
  habit?: HabitId,
): Promise<Result<TrainingPuzzle[]>> {
  const { playerId } = settingsOf(world.profile)
  const mistakes = dueMistakes(world, playerId, await studiesOf(world, playerId))
  const chosen = puzzlesFrom(world, mistakes, MOST_MISTAKES, habit)
  const { totals } = statisticsOf(world.profile, playerId)
  const games = MODE_NAMES.flatMap((mode) => {
    const { habits = [], onlyIfPlayed } = GAMES[mode].training ?? {}
    const known = habit || !onlyIfPlayed || totals[mode]?.played
    return known && habits.some(({ id }) => !habit || id === habit) ? GAMES[mode] : []
  })
  for (let at = chosen.length; at < SET_SIZE; at++) {
    const game = games[at % games.length]
    const fresh = game && (await freshPuzzle(world, playerId, game, habit))
    if (fresh) chosen.push(fresh)
  }
  const puzzles = shuffled(chosen, world.random)
  inHand(world).set = { playerId, puzzles, answered: new Set() }
  return ok(puzzles.map(puzzleView))
}

/** Only the first answer to a puzzle moves its schedule. */
export async function answerTraining(
  world: World,
  index: number,
  text: string,
): Promise<Result<TrainingVerdict>> {
  const { set } = inHand(world)
  const puzzle = set?.puzzles[index]
  const graded = await puzzle?.round.game.coach?.retry(
    puzzle.round.state,
    puzzle.step,
    text,
    servicesOf(world, puzzle.round),
  )
  if (!set || !puzzle || !graded) return refuse('no-puzzle', message('training.no-puzzle'))
  if (!graded.ok) return graded

  const step = graded.value
  const habit = puzzle.round.game.training?.habits.find(({ id }) => id === puzzle.habit)
  const right = !step.mistake && !habit?.shows(step, puzzle.step)
  const { playerId, answered } = set
  if (puzzle.mistake && !answered.has(index)) recordAnswer(world, playerId, puzzle.mistake, right)
  answered.add(index)
  return ok({ right, step })
}
