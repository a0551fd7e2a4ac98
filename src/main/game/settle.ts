import { tallyOf, viewOf } from '../engine/round'
import { recordDaily } from './daily'
import { learnFrom } from './dealer'
import type { Game } from './game'
import { gradeInBackground } from './grading'
import { updatePlayer } from './household'
import { recordTurn } from './match'
import { boardOf } from './present'
import { enterScore } from './scores'
import type { Sitting } from './sitting'
import { countRound } from './statistics'

/** Enters a finished round in the player's own records, once however often it is called. */
export function record(game: Game, sitting: Sitting): void {
  const { round, playerId } = sitting
  const won = viewOf(round).status === 'won'
  if (!countRound(game, sitting)) return
  // The first player has no row until now, and without one a restored backup could displace them.
  if (!game.profile.players.get(playerId)) updatePlayer(game, playerId, {})
  if (!won || !tallyOf(round).helped) learnFrom(game, playerId, round.record.setup, won)
  gradeInBackground(game)
}

/** Gives a finished round, or a run against the clock, what it has earned. */
export function settle(game: Game, sitting: Sitting): Sitting {
  const { round, clock } = sitting
  const { score, helped } = tallyOf(round)
  const performance = {
    guesses: clock?.guesses ?? viewOf(round).guesses,
    score: clock?.solved ?? (helped ? 0 : score),
    timeMs: Math.round(sitting.elapsedMs),
  }
  const earned = clock ? clock.solved > 0 : viewOf(round).status === 'won'
  const board = boardOf(sitting)
  const best = board && earned ? enterScore(game, sitting, board, performance) : undefined

  recordDaily(game, sitting)
  recordTurn(game, sitting, performance.score)
  return { ...sitting, outcome: { score: performance.score, best, signed: false } }
}
