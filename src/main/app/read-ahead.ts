import { setImmediate as nextTurn } from 'node:timers/promises'
import { listsOf } from '../storage/list-index'
import { listKey } from '../storage/rows'
import { weekOf } from './classroom/week'
import type { World } from './world'
import { currentPlayerId, playersOf } from './players/players'

/**
 * Reads the large files that are likely to be wanted next: the player's dailies, and the tries for
 * Friday's report. It stops after each file, so that a move can get in between.
 */
export async function readAhead(world: World): Promise<void> {
  const { profile } = world
  profile.dailies.within(currentPlayerId(profile)).files()
  const newest = listsOf(profile).at(-1)?.id ?? []
  for (const listId of new Set(weekOf(world).lists.concat(newest))) {
    for (const { id } of playersOf(profile)) {
      await nextTurn()
      profile.tries.within(id, listKey(listId)).files()
    }
  }
}
