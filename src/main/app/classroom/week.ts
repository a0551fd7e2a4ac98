import type { Classroom, Week, WeekChanges } from '#contract/class'
import { ok, type Result } from '#contract/result'
import { practiceSetup } from '../../engine/games'
import type { Profile } from '../../storage/profile'
import type { Plan } from '../../storage/rows'
import type { RowOf } from '../../storage/tables'
import { unknownList } from '../library/lists'
import { findList, listName } from '../library/playable'
import { sendOverview } from '../players/overview'
import { currentPlayerId, findPlayer, playersOf } from '../players/players'
import { putSettings } from '../players/settings'
import type { World } from '../world'
import { classCopies, copyOf, ownPupils } from './classes'

type WeekRow = RowOf<'week'>

function ownWeek(profile: Profile): WeekRow {
  return profile.week.get('week') ?? { id: 'week', lists: [], options: {}, state: 'chosen' }
}

/** Release 2 kept the week of a class file as the computer's own. */
export function cameFromRelease2(profile: Profile): boolean {
  return ownWeek(profile).state === 'opened'
}

export function updateWeek({ profile }: World, changes: Partial<WeekRow>): void {
  profile.week.put({ ...ownWeek(profile), ...changes })
}

export function listsIn({ lists, groups = {} }: Pick<Plan, 'lists' | 'groups'>): string[] {
  return [...new Set([lists, ...Object.values(groups)].flat())]
}

/** A deleted list is left out, and is there again if it is put back. So is a group with nobody in it. */
export function ownPlan(world: World): Required<Plan> {
  const { lists, groups = {}, tests = [], options } = ownWeek(world.profile)
  const present = (ids: string[]): string[] => ids.filter((id) => findList(world, id))
  const peopled = new Set(ownPupils(world.profile).map(({ group }) => group))
  const own = Object.entries(groups)
    .map(([group, ids]) => [group, present(ids)] as const)
    .filter(([group, ids]) => peopled.has(group) && ids.length > 0)
  return { lists: present(lists), groups: Object.fromEntries(own), tests: present(tests), options }
}

/** A plan as one group meets it. */
export function weekOf(world: World, plan: Plan, state: Week['state'], group = ''): Week {
  const { lists, groups = {}, tests = [], options } = plan
  const ids = (Object.hasOwn(groups, group) && groups[group]) || lists
  return {
    lists: ids
      .flatMap((id) => findList(world, id) ?? [])
      .map((list) => ({
        id: list.id,
        name: listName(list),
        setup: practiceSetup(list.id),
        isTestOpen: tests.includes(list.id),
      })),
    options,
    state,
  }
}

/** A pupil's week is their class's. Anyone else has this computer's, or joins in with the last class. */
export function thisWeek(world: World, playerId = currentPlayerId(world.profile)): Week {
  const { profile } = world
  const player = findPlayer(profile, playerId)
  const plan = ownPlan(world)
  const [last] = listsIn(plan).length > 0 ? [] : classCopies(profile)
  const held = (player && copyOf(profile, player)) ?? last
  return held
    ? weekOf(world, held.copy.plan, 'opened', player?.group)
    : weekOf(world, plan, ownWeek(profile).state, player?.group)
}

/** The week that is set on this computer, for the teacher's screens. */
export function weekPlan(world: World): Pick<Classroom, 'plan' | 'lists' | 'state'> {
  const plan = ownPlan(world)
  const { state } = ownWeek(world.profile)
  return { plan, state, lists: weekOf(world, { ...plan, lists: listsIn(plan) }, state).lists }
}

/** An option is given to everyone once. Pupils may then change their own. */
export function saveWeek(world: World, changes: WeekChanges): Result<Week> {
  const { profile } = world
  const old = ownWeek(profile)
  const { lists = old.lists, groups = old.groups, tests = old.tests, options } = changes
  if (listsIn({ lists: [], ...changes }).some((id) => !findList(world, id))) return unknownList()
  const chosen = listsIn({ lists, groups })
  updateWeek(world, {
    lists: [...new Set(lists)],
    groups,
    tests: tests?.filter((id) => chosen.includes(id)),
    options: { ...old.options, ...options },
    state: 'chosen',
    at: world.now().toISOString(),
  })
  if (options) {
    const own = playersOf(profile).filter((player) => !copyOf(profile, player))
    for (const { id } of own) putSettings(world, id, options)
    sendOverview(world)
  }
  return ok(weekOf(world, ownPlan(world), 'chosen'))
}
