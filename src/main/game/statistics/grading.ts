import { replay } from '../../engine/round'
import type { RoundRow } from '../../storage/rows'
import { reviewOf } from '../coach/reviews'
import { solverOf } from '../coach/solver'
import type { Game } from '../game'
import { keepStudy } from '../training/studies'
import { isCharted, logGrade, recentRounds } from './log'

async function grade(game: Game, row: RoundRow): Promise<void> {
  const { id, roundId, record } = row
  const round = replay(record)
  const reviewed = await reviewOf(game, roundId, round)
  const perfect = isCharted(round) && (await round.mode.perfectPlay?.(round.state, solverOf(game)))
  const marks = {
    ...(reviewed.ok && reviewed.value.graded && { skill: reviewed.value.skill }),
    ...(perfect && { perfect: perfect.map((share) => Math.round(share * 1e3) / 1e3) }),
  }
  await game.inTurn(() => {
    logGrade(game.profile, id, marks)
    keepStudy(game, row, reviewed.ok ? reviewed.value : undefined)
  })
}

async function gradeAll(game: Game, playerId: string): Promise<void> {
  const next = (): Promise<RoundRow | undefined> =>
    game.inTurn(() => recentRounds(game.profile, playerId).findLast((row) => !row.grade))
  for (let row = await next(); row; row = await next()) await grade(game, row)
}

/** Adds the coach's marks to a player's rounds, one at a time and without holding up play. */
export function gradeInBackground(game: Game, playerId: string): void {
  game.grading = Promise.all([game.grading, game.afterPaint()])
    .then(() => gradeAll(game, playerId))
    .catch((error: unknown) => console.error(error))
}
