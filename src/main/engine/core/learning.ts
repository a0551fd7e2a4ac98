import * as v from 'valibot'
import type { Path } from '#contract/path'
import { GAMES, isByFriend } from '../games'
import type { Course } from '../words/course'
import type { Round } from './round'

/** What a beginner learns in a game, and the lessons that follow from it. */
export interface Learning<State, Learnt> {
  schema: v.GenericSchema<unknown, Learnt>
  nothing: Learnt
  after(learnt: Learnt, state: State): Learnt
  /** The course is that of the language in which the child plays. */
  path(learnt: Learnt, course: Course): Omit<Path, 'mode'>
}

const LEARNING = Object.entries(GAMES).flatMap(([mode, { learning }]) =>
  learning ? { mode, ...learning } : [],
)

/** What each game has taught a player, by its id. Only that game reads it. */
export const learntSchema = v.object(
  Object.fromEntries(LEARNING.map(({ mode, schema }) => [mode, schema])),
)
export type Learnt = v.InferOutput<typeof learntSchema>

export const NOTHING_LEARNT: Learnt = Object.fromEntries(
  LEARNING.map(({ mode, nothing }) => [mode, nothing]),
)

export function learntAfter(learnt: Learnt, { game, state, record: { setup } }: Round): Learnt {
  if (!game.learning || isByFriend(setup)) return learnt
  return { ...learnt, [setup.mode]: game.learning.after(learnt[setup.mode], state) }
}
