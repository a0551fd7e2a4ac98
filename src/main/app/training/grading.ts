import { replay } from '../../engine/core/round'
import type { RoundRow } from '../../storage/rows'
import type { ActiveRound } from '../active-round'
import { servicesOf } from '../library/services'
import { latestUngraded, logGrade } from '../records/log'
import { keptFor, type World } from '../world'
import { reviewOf } from './reviews'
import { keepStudy, study } from './studies'

async function grade(world: World, row: RoundRow): Promise<void> {
  const { id, roundId, record } = row
  const round = replay(record)
  const reviewed = await reviewOf(world, roundId, round)
  const perfect = await round.game.perfectPlay?.(round.state, servicesOf(world, round))
  const marks = {
    ...(reviewed.ok && reviewed.value.graded && { skill: reviewed.value.skill }),
    ...(perfect && { perfect: perfect.map((share) => Math.round(share * 1e3) / 1e3) }),
  }
  const made = await study(world, round, reviewed.ok ? reviewed.value : undefined)
  await world.inTurn(() => {
    logGrade(world.profile, id, marks)
    keepStudy(world, row, made)
  })
}

async function gradeAll(world: World, playerId: string): Promise<void> {
  const next = (): Promise<RoundRow | undefined> =>
    world.inTurn(() => latestUngraded(world.profile, playerId))
  for (let row = await next(); row; row = await next()) await grade(world, row)
}

/** Its `work` resolves when every round so far has been graded. */
export const gradingOf = keptFor<{ work: Promise<void> }>()

/** Adds the coach's marks to a player's rounds, one at a time and without holding up play. */
export function gradeInBackground(world: World, { playerId }: ActiveRound): undefined {
  const grading = gradingOf(world)
  grading.work = Promise.all([grading.work, world.afterPaint()])
    .then(() => gradeAll(world, playerId))
    .catch((error: unknown) => console.error(error))
}
