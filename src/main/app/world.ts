import { message } from '#catalogue/message'
import type { AppEvent } from '#contract/app'
import { refuse, type Result } from '#contract/result'
import type { Random } from '../engine/core/random'
import type { BackupJobs } from '../storage/backup/errand'
import type { Action, Profile } from '../storage/profile'
import type { Jobs } from '../worker/jobs'
import type { ActiveRound, Earned } from './active-round'
import { summaryOf } from '../engine/core/round'

/** What the application needs from the machine. Tests pass their own. */
export interface Machine {
  profile: Profile
  jobs: Jobs
  backupJobs: BackupJobs
  /** The user's languages, the preferred one first. */
  systemLanguages: string[]
  /** The locale of the system's formats, which its spreadsheets follow. */
  region: string
  random: Random
  now(): Date
  /** Milliseconds on a clock that the system time does not affect. */
  monotonic(): number
  emit(event: AppEvent): void
  /** Resolves once the page has had time to paint the answer that is on its way. */
  afterPaint(): Promise<void>
}

/** Hears of a round that has just ended, and gives whatever that adds to its outcome. */
export type RoundEndListener = (world: World, ended: ActiveRound) => Partial<Earned> | undefined

/** How a layer tells those above it what has happened. */
interface Listeners {
  /** In order. Each finds the outcome so far on the round. */
  roundEnd: RoundEndListener[]
  /** Changes that the screens may have heard of could not be saved. */
  takenBack(world: World): void
}

/** The services that every layer uses. What a part has to remember, it keeps itself: see `keptFor`. */
export interface World extends Readonly<Machine> {
  readonly listeners: Listeners
  /**
   * Runs tasks one after another, so that a move which waits for the solver is not overtaken.
   * Each is one action: its changes are saved together, and taken back if it throws.
   */
  inTurn<T>(task: (action: Action) => T | Promise<T>): Promise<T>
  /**
   * The same for a call that promises to save. It answers once its changes are on disk, and if they
   * cannot be saved it takes them all back and says so.
   */
  saving<T>(task: (action: Action) => Result<T> | Promise<Result<T>>): Promise<Result<T>>
}

/** A place for what one part remembers while the app runs, which no other part can reach. */
export function keptFor<Kept extends object>(): (world: World) => Partial<Kept> {
  const kept = new WeakMap<World, Partial<Kept>>()
  return (world) => {
    const own = kept.get(world) ?? {}
    kept.set(world, own)
    return own
  }
}

/** Saves now, and says whether all that the action has changed is on disk. */
export async function reachesDisk({ profile }: World, { changes }: Action): Promise<boolean> {
  return [...changes.keys()].every((file) => !file.locked) && profile.save()
}

export function notSaved({ profile }: World): Result<never> {
  return refuse('not-saved', profile.obstacle() ?? message('saved.refused'))
}

export function createWorld(machine: Machine, listeners: Listeners): World {
  let queue: Promise<unknown> = Promise.resolve()

  async function act<T>(task: (action: Action) => T | Promise<T>): Promise<T> {
    const action = machine.profile.begin()
    try {
      return await task(action)
    } catch (error) {
      action.rollBack()
      throw error
    } finally {
      action.end()
    }
  }

  const world: World = {
    ...machine,
    listeners,
    inTurn(task) {
      const result = queue.then(() => act(task))
      queue = result.catch(() => undefined)
      return result
    },
    saving: (task) =>
      world.inTurn(async (action) => {
        const result = await task(action)
        if (!result.ok || action.changes.size === 0) return result
        if (await reachesDisk(world, action)) return result
        action.rollBack()
        listeners.takenBack(world)
        return notSaved(world)
      }),
  }
  return world
}

/** The one event of a round's end. Gives the round with all that the listeners say it has earned. */
export function endRound(world: World, ended: ActiveRound): ActiveRound {
  const { score, helped } = summaryOf(ended.round)
  let outcome: Earned = { score: helped ? 0 : score, signed: false }
  for (const listener of world.listeners.roundEnd) {
    outcome = { ...outcome, ...listener(world, { ...ended, outcome }) }
  }
  return { ...ended, outcome }
}
