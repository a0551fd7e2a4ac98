import type { Week, WeekChanges } from '#contract/class'
import { ok, type Result } from '#contract/result'
import { practiceSetup } from '../../engine/games'
import type { RowOf } from '../../storage/tables'
import type { World } from '../world'
import { unknownList } from '../library/lists'
import { findList, listName } from '../library/playable'
import { sendOverview } from '../players/overview'
import { playersOf } from '../players/players'
import { putSettings } from '../players/settings'

type WeekRow = RowOf<'week'>

export function weekOf({ profile }: World): WeekRow {
  return profile.week.get('week') ?? { id: 'week', lists: [], options: {}, state: 'chosen' }
}

export function updateWeek(world: World, changes: Partial<WeekRow>): void {
  world.profile.week.put({ ...weekOf(world), ...changes })
}

/** A deleted list is left out, and is there again if it is put back. */
export function thisWeek(world: World): Week {
  const { lists, options, state } = weekOf(world)
  const found = lists.flatMap((id) => findList(world, id) ?? [])
  return {
    lists: found.map((list) => ({
      id: list.id,
      name: listName(list),
      setup: practiceSetup(list.id),
    })),
    options,
    state,
  }
}

/** An option is given to everyone once. Pupils may then change their own. */
export function saveWeek(world: World, { lists, options }: WeekChanges): Result<Week> {
  if (lists?.some((id) => !findList(world, id))) return unknownList()
  const old = weekOf(world)
  updateWeek(world, {
    lists: [...new Set(lists ?? old.lists)],
    options: { ...old.options, ...options },
    state: 'chosen',
    at: world.now().toISOString(),
  })
  if (options) {
    for (const { id } of playersOf(world.profile)) putSettings(world, id, options)
    sendOverview(world)
  }
  return ok(thisWeek(world))
}
