import type { AppEvent } from '#contract/app'
import type { Review } from '#contract/review'
import type { Random } from '../engine/core/random'
import type { Action, Profile } from '../storage/profile'
import type { Jobs } from '../worker/jobs'
import type { ActiveRound } from './active-round'

/** What the game needs from the machine. Tests pass their own. */
export interface Machine {
  profile: Profile
  jobs: Jobs
  /** The user's languages, the preferred one first. */
  systemLanguages: string[]
  random: Random
  now(): Date
  /** Milliseconds on a clock that the system time does not affect. */
  monotonic(): number
  emit(event: AppEvent): void
  /** Resolves once the page has had time to paint the answer that is on its way. */
  afterPaint(): Promise<void>
}

export interface World extends Machine {
  /** The current round. Undefined until it has been read from the profile. */
  active?: ActiveRound | null
  /** Rings now and then during a run against the clock, and when it is up. */
  alarm?: NodeJS.Timeout
  /** When the PIN was last typed or relied on. */
  unlockedAt?: Date
  /** How many in a row, and the monotonic time of the last. */
  wrongPins?: { count: number; at: number }
  /** The page holds changes to a list that are not saved yet. */
  hasUnsavedList?: boolean
  grading?: Promise<void>
  lastReview?: { roundId: string; review: Promise<Review> }
  /**
   * Runs tasks one after another, so that a move which waits for the solver is not overtaken.
   * Each is one action: its changes are saved together, and taken back if it throws.
   */
  inTurn<T>(task: (action: Action) => T | Promise<T>): Promise<T>
}

export function createWorld(machine: Machine): World {
  let queue: Promise<unknown> = Promise.resolve()

  async function act<T>(task: (action: Action) => T | Promise<T>): Promise<T> {
    const action = machine.profile.begin()
    const { active } = world
    try {
      return await task(action)
    } catch (error) {
      action.rollBack()
      world.active = active
      throw error
    } finally {
      action.end()
    }
  }

  const world: World = {
    ...machine,
    inTurn(task) {
      const result = queue.then(() => act(task))
      queue = result.catch(() => undefined)
      return result
    },
  }
  return world
}
