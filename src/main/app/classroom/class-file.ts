import { message } from '#catalogue/message'
import type { Week } from '#contract/class'
import { ok, refuse, type Result } from '#contract/result'
import { writeArchive } from '../../storage/backup/archive'
import { listsOf } from '../../storage/list-index'
import type { Action } from '../../storage/profile'
import type { ListRow } from '../../storage/rows'
import type { RowOf } from '../../storage/tables'
import type { World } from '../world'
import { CARRIED, damaged, finishOpening, mergeExchange, readExchange } from './exchange'
import { adoptPin, pinHashOf } from './pin'
import { thisWeek, weekOf } from './week'

/** Everyone who has a name, or one group of them. */
export function writeClassFile(world: World, group?: string): ReturnType<typeof writeArchive> {
  const { profile } = world
  const pupils = profile.players
    .all()
    .filter((player) => player.namedAt !== '' && (group === undefined || player.group === group))
  if (pupils.length === 0) return refuse('no-pupils', message('class-file.no-pupils'))
  if (thisWeek(world).lists.length === 0) return refuse('no-week', message('week.none'))

  const { lists } = weekOf(world)
  const unsent = listsOf(profile).flatMap(({ id }) => (lists.includes(id) ? [] : id))
  return writeArchive(profile, world.now(), {
    label: { kind: 'class', pin: pinHashOf(world) },
    tables: CARRIED.class,
    players: pupils.map(({ id }) => id),
    keeps(row, table) {
      if (table === 'lists') return lists.includes(row.id)
      // An option that chooses a list is no use where the list is not.
      return !('value' in row && unsent.some((id) => String(row.value).endsWith(id)))
    },
  })
}

export function openClassFile(world: World, action: Action, bytes: Uint8Array): Result<Week> {
  const { profile } = world
  const archive = readExchange(bytes, 'class')
  if (!archive.ok) return archive
  const { week: weeks, lists, ...tables } = archive.value.tables
  const [week] = (weeks?.known ?? []) as RowOf<'week'>[]
  if (!week) return damaged()

  // A merge would keep the list that the teacher has mended beside the mended one.
  for (const list of (lists?.known ?? []) as ListRow[]) {
    const here = profile.lists.get(list.id)
    if (here && here.at < list.at) profile.lists.put(list)
  }
  const merged = mergeExchange(world, { ...archive.value, tables: { ...tables, lists } })
  if (!merged.ok) {
    action.rollBack()
    return merged
  }
  // The file's choice holds whatever the two computers' clocks say.
  if (weekOf(world).at !== week.at || weekOf(world).lists.join() !== week.lists.join()) {
    profile.week.put({ ...week, state: 'opened' })
  }
  adoptPin(world, archive.value.label.pin)
  finishOpening(world, action)
  return ok(thisWeek(world))
}
