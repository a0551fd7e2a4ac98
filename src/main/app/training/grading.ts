import { replay } from '../../engine/core/round'
import type { RoundRow } from '../../storage/rows'
import { reviewOf } from './reviews'
import { solverOf } from '../library/solver'
import type { World } from '../world'
import { keepStudy } from './studies'
import { isCharted, logGrade, recentRounds } from '../records/log'

async function grade(world: World, row: RoundRow): Promise<void> {
  const { id, roundId, record } = row
  const round = replay(record)
  const reviewed = await reviewOf(world, roundId, round)
  const perfect = isCharted(round) && (await round.game.perfectPlay?.(round.state, solverOf(world)))
  const marks = {
    ...(reviewed.ok && reviewed.value.graded && { skill: reviewed.value.skill }),
    ...(perfect && { perfect: perfect.map((share) => Math.round(share * 1e3) / 1e3) }),
  }
  await world.inTurn(() => {
    logGrade(world.profile, id, marks)
    keepStudy(world, row, reviewed.ok ? reviewed.value : undefined)
  })
}

async function gradeAll(world: World, playerId: string): Promise<void> {
  const next = (): Promise<RoundRow | undefined> =>
    world.inTurn(() => recentRounds(world.profile, playerId).findLast((row) => !row.grade))
  for (let row = await next(); row; row = await next()) await grade(world, row)
}

/** Adds the coach's marks to a player's rounds, one at a time and without holding up play. */
export function gradeInBackground(world: World, playerId: string): void {
  world.grading = Promise.all([world.grading, world.afterPaint()])
    .then(() => gradeAll(world, playerId))
    .catch((error: unknown) => console.error(error))
}
