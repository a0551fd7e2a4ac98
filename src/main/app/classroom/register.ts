import { randomUUID } from 'node:crypto'
import { message } from '#catalogue/message'
import type { PupilChanges } from '#contract/class'
import { COLOURS, MOST_PLAYERS } from '#contract/players'
import {
  MOST_REGISTER_ROWS,
  type Register,
  type RegisterFile,
  type RegisterPreview,
  type RegisterTable,
} from '#contract/register'
import { ok, refuse, type Result } from '#contract/result'
import { initialsOf } from '../../engine/core/names'
import type { PlayerRow } from '../../storage/rows'
import type { World } from '../world'
import { playersOf, putPlayer, storePlayers } from '../players/players'
import { barredFor, putSettings, settingsOf } from '../players/settings'
import { changePupils } from './pupils'
import { groupFrom, shownName } from './register-names'
import { weekOf } from './week'

type Pupil = RegisterPreview['pupils'][number]

/**
 * Finds each name a place: a player here who has it and is in no other group, or else a name that
 * nobody has. So a register that is added twice adds nobody, even with two pupils of one name.
 */
function placer(players: PlayerRow[]): (full: string, group?: string) => Pupil | 'present' {
  const unmatched = new Map(players.map((player) => [player.name.toLowerCase(), player]))
  const taken = new Set(unmatched.keys())
  return (full, group) => {
    for (let number = 1; ; number++) {
      const name = shownName(full, number)
      const key = name.toLowerCase()
      const here = unmatched.get(key)
      if (here && (!group || !here.group || here.group === group)) {
        unmatched.delete(key)
        return 'present'
      }
      // Past the limit the register is refused anyway.
      if (taken.has(key) && taken.size <= MOST_PLAYERS) continue
      taken.add(key)
      return { name, ...(group && { group }), altered: name !== full }
    }
  }
}

export async function readRegister(
  world: World,
  file: RegisterFile,
): Promise<Result<RegisterPreview & { table: RegisterTable }>> {
  const table = await world.jobs.readRegister(file, world.region)
  if (!table.ok) return table
  const { rows, hidden, unsure, answers } = table.value
  const preview = await previewRegister(world, { rows, hidden })
  // A doubt about the file comes before any about its cells.
  return preview.ok
    ? ok({ ...preview.value, ...(unsure && { unsure, answers }), table: table.value })
    : preview
}

export async function previewRegister(
  world: World,
  register: Register,
): Promise<Result<RegisterPreview>> {
  if (register.rows.length > MOST_REGISTER_ROWS) {
    return refuse('too-many-pupils', message('register.too-long', { most: MOST_REGISTER_ROWS }))
  }
  const { pupils: listed, doubts, ...reading } = await world.jobs.listPupils(register)
  const hasGroups = reading.columns.group !== undefined
  const wanted = groupFrom(register.group)
  const players = playersOf(world.profile)
  const place = placer(players)

  const groups = new Set<string>()
  const pupils: Pupil[] = []
  const passedOver: RegisterPreview['passedOver'] = doubts
  for (const { row, name, group: written } of listed) {
    const group = hasGroups ? groupFrom(written) : wanted
    if (group && hasGroups) groups.add(group)
    const found = wanted && group !== wanted ? 'other-group' : place(name, group)
    if (typeof found === 'string') passedOver[row] = found
    else pupils.push(found)
  }

  const room = Math.max(0, MOST_PLAYERS - players.length)
  const problem =
    pupils.length > room
      ? message('register.too-many', { room })
      : listed.length === 0 && reading.leftOut.length === 0 && message('register.empty')
  const preview = { ...reading, groups: [...groups].sort(), passedOver, pupils }
  return ok(problem ? { ...preview, problem } : preview)
}

/** Gives the number added. */
export async function addPupils(
  world: World,
  register: Register,
  changes: PupilChanges,
): Promise<Result<number>> {
  const { profile } = world
  const preview = await previewRegister(world, register)
  if (!preview.ok) return preview
  const { pupils, problem } = preview.value
  if (problem) return refuse('bad-register', problem)
  // Otherwise the teacher's own rounds would count for the first pupil.
  storePlayers(profile)
  const at = world.now().toISOString()
  const ids = pupils.map(({ name, group }, index) => {
    const id = randomUUID()
    const colour = COLOURS[index % COLOURS.length] ?? 'teal'
    const looks = {
      name,
      initials: initialsOf(name, barredFor(world)),
      colour,
      ...(group && { group }),
    }
    putPlayer(world, { id, identities: [id], ...looks, rung: 0, namedAt: at })
    return id
  })
  const changed = changePupils(world, ids, changes)
  const { language, layout, wordsLanguage, variety } = settingsOf(profile)
  const options = { language, layout, wordsLanguage, variety, ...weekOf(world).options }
  for (const id of ids) putSettings(world, id, options)
  return changed.ok ? ok(ids.length) : changed
}
