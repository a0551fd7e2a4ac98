import type { HabitId, TrainingPuzzle } from '#contract/training'
import type { AnyMode } from '../../engine/mode'
import { isOver, play, type Round } from '../../engine/round'
import { solverOf } from '../coach/solver'
import type { Game } from '../game'
import { optionsOf } from '../players/word-options'
import { dealRound } from '../rounds/dealer'

/** One step of a round, to be guessed again. */
export interface Puzzle {
  round: Round
  step: number
  /** Any guess that could be made there. */
  guess: string
  /** The id under which its answers are kept, if it is one of the player's own mistakes. */
  mistake?: string
  habit?: HabitId
}

const DEEPEST = 3

/** Deals a round at the player's level, and plays a few guesses into it. */
export async function freshPuzzle(
  game: Game,
  playerId: string,
  { training }: AnyMode,
): Promise<Puzzle | null> {
  const dealt =
    training && (await dealRound(game, playerId, training.setup(optionsOf(game, playerId))))
  if (!training || !dealt?.ok) return null
  const solver = solverOf(game)
  const depth = 1 + game.random(DEEPEST)
  let [round, puzzle]: [Round, Puzzle | null] = [dealt.value.round, null]
  for (let step = 0; step <= depth && !isOver(round); step++) {
    const guess: string | null = await training.leadIn(round.state, solver, game.random)
    const next = guess === null ? null : await play(round, { type: 'guess', text: guess }, solver)
    if (guess === null || !next?.ok) break
    round = next.value
    puzzle = { round, step, guess }
  }
  return puzzle
}

/** All that the page may know of a puzzle before the guess. Null if it can no longer be set. */
export async function puzzleView(
  game: Game,
  { round, step, guess, mistake, habit }: Puzzle,
): Promise<TrainingPuzzle | null> {
  const own = mistake !== undefined
  const recall = round.mode.training?.recall?.(round.state, step, habit)
  if (recall) return { own, position: recall }
  const graded = await round.mode.coach?.retry(round.state, step, guess, solverOf(game))
  if (!graded?.ok) return null
  const { value } = graded
  return {
    own,
    position:
      'position' in value
        ? { position: value.position }
        : {
            before: value.before,
            lie: value.lie && { before: value.lie.before, after: [], told: false },
          },
  }
}
