import type { HabitId, TrainingPuzzle } from '#contract/training'
import type { AnyGame } from '../../engine/core/game'
import { isOver, play, type Round } from '../../engine/core/round'
import { servicesOf } from '../library/services'
import { dealRound } from '../play/dealer'
import { optionsOf } from '../players/settings'
import type { World } from '../world'

/** One step of a round, to be guessed again. */
export interface Puzzle {
  round: Round
  step: number
  /** The id under which its answers are kept, if it is one of the player's own mistakes. */
  mistake?: string
  habit?: HabitId
}

const DEEPEST = 3

/** Deals a round at the player's level, and plays a few guesses into it. */
export async function freshPuzzle(
  world: World,
  playerId: string,
  { training }: AnyGame,
  habit?: HabitId,
): Promise<Puzzle | null> {
  const dealt =
    training && (await dealRound(world, playerId, training.setup(optionsOf(world, playerId))))
  if (!training || !dealt?.ok) return null
  const services = servicesOf(world, dealt.value.round)
  const depth = training.depth?.(habit) ?? 1 + world.random(DEEPEST)
  let [round, puzzle]: [Round, Puzzle | null] = [dealt.value.round, null]
  for (let step = 0; step <= depth && !isOver(round); step++) {
    const guess: string | null = await training.leadIn(round.state, services, world.random)
    const next = guess === null ? null : await play(round, { type: 'guess', text: guess }, services)
    if (!next?.ok) break
    round = next.value
    puzzle = { round, step, habit }
  }
  return puzzle
}

/** All that the page may know of a puzzle before the guess. */
export function puzzleView({ round, step, mistake, habit }: Puzzle): TrainingPuzzle {
  const position = round.game.training?.position(round.state, step, habit)
  if (!position) throw new RangeError('This game has no training.')
  return { mode: round.record.setup.mode, own: mistake !== undefined, position }
}
