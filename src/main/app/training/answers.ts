import { randomUUID } from 'node:crypto'
import { localDate, oldestFirst } from '../../engine/core/calendar'
import type { Rating } from '../../engine/core/rating'
import { ratingAfterAnswers } from '../../engine/core/training/level'
import type { DrillRow } from '../../storage/rows'
import { storePlayers } from '../players/players'
import { settingsOf } from '../players/settings'
import type { World } from '../world'
import type { Served } from './puzzles'

/** A player's first answer to each puzzle that they were served, the oldest first. */
export function answersOf(world: World, playerId: string): DrillRow[] {
  return world.profile.drills
    .within(playerId)
    .all()
    .toSorted((a, b) => oldestFirst(a, b) || (a.number ?? 0) - (b.number ?? 0))
}

/** Their own mistakes are not rated: they know the round, and meet the same puzzle again. */
export function puzzleRating(world: World, playerId: string): Rating {
  const rated = answersOf(world, playerId).flatMap(({ steps, right, mistake, at }) =>
    steps && !mistake ? { steps, right, date: localDate(new Date(at)) } : [],
  )
  return ratingAfterAnswers(rated, settingsOf(world.profile, playerId).beginner)
}

export function recordAnswer(world: World, playerId: string, served: Served, right: boolean): void {
  const { profile } = world
  storePlayers(profile)
  const { puzzle, mistake } = served
  profile.drills.put({
    id: `${playerId}/${randomUUID()}`,
    at: world.now().toISOString(),
    number: profile.drills.within(playerId).all().length,
    kind: puzzle.kind,
    steps: puzzle.reasoning.length,
    right,
    ...(mistake && { mistake }),
  })
}
