import { message } from '#catalogue/message'
import { refuse, type Result } from '#contract/result'
import type { Action } from '../storage/profile'
import type { World } from './world'
import { sendOverview } from './players/overview'
import { forgetActiveRound } from './records/in-progress'

/** Saves now, and says whether all that the action has changed is on disk. */
export async function reachesDisk(world: World, { changes }: Action): Promise<boolean> {
  return [...changes.keys()].every((file) => !file.locked) && world.profile.save()
}

/**
 * For a call that promises to save. It answers once its changes are on disk, and if they cannot
 * be saved it takes them all back and says so.
 */
export function saving<T>(
  world: World,
  task: (action: Action) => Result<T> | Promise<Result<T>>,
): Promise<Result<T>> {
  return world.inTurn(async (action) => {
    const result = await task(action)
    if (!result.ok || action.changes.size === 0 || (await reachesDisk(world, action))) return result
    action.rollBack()
    forgetActiveRound(world)
    sendOverview(world)
    return refuse('not-saved', message('saved.refused'))
  })
}
