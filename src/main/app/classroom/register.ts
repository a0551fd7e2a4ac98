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
import { playersOf, putPlayer, storePlayers, updatePlayer } from '../players/players'
import { barredFor, putSettings, settingsOf } from '../players/settings'
import type { World } from '../world'
import { enrol, ownPupils } from './classes'
import { changePupils, deletePupils } from './pupils'
import { matchRegister, type Listed } from './register-matching'
import { groupFrom, shownName } from './register-names'
import { ownPlan } from './week'

type Pupil = RegisterPreview['pupils'][number]

/** Gives each newcomer a name that nobody else in the class has. */
function namer(players: PlayerRow[]): (listed: Listed) => Pupil {
  const taken = new Set(players.map(({ name }) => name.toLowerCase()))
  return ({ name: full, group }) => {
    for (let number = 1; ; number++) {
      const name = shownName(full, number)
      // Past the limit the register is refused anyway.
      if (taken.has(name.toLowerCase()) && taken.size <= MOST_PLAYERS) continue
      taken.add(name.toLowerCase())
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

  const groups = new Set<string>()
  const rows: Listed[] = []
  const passedOver: RegisterPreview['passedOver'] = doubts
  for (const { row, name, group: written } of listed) {
    const group = hasGroups ? groupFrom(written) : wanted
    if (group && hasGroups) groups.add(group)
    if (wanted && group !== wanted) passedOver[row] = 'other-group'
    else rows.push({ row, name, ...(group && { group }) })
  }

  const present = ownPupils(world.profile)
  // More rows than there is room for are refused whoever they are.
  const matches = rows.slice(0, 2 * MOST_PLAYERS)
  const { taken, leavers } = matchRegister(present, matches, register.takenFor)
  for (const row of taken.keys()) passedOver[row] = 'present'
  const gone = leavers.filter(({ id }) => register.leavers?.includes(id))
  const pupils = rows
    .filter(({ row }) => !taken.has(row))
    .map(namer(present.filter((pupil) => !gone.includes(pupil))))

  const room = Math.max(0, MOST_PLAYERS - playersOf(world.profile).length + gone.length)
  const problem =
    pupils.length > room
      ? message('register.too-many', { room })
      : listed.length === 0 && reading.leftOut.length === 0 && message('register.empty')
  const preview = {
    ...reading,
    groups: [...groups].sort(),
    passedOver,
    pupils,
    matches: matches.map((each) => ({ ...each, playerId: taken.get(each.row)?.id })),
    leavers: leavers.map(({ id }) => id),
  }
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
  const { pupils, matches, leavers, problem } = preview.value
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
  for (const { playerId, group } of matches) {
    if (playerId && group) updatePlayer(world, playerId, { group })
  }
  const gone = leavers.filter((id) => register.leavers?.includes(id))
  const deleted = deletePupils(world, gone)
  if (!deleted.ok) return deleted
  enrol(world)
  const changed = changePupils(world, ids, changes)
  const { language, layout, wordsLanguage, variety } = settingsOf(profile)
  const options = { language, layout, wordsLanguage, variety, ...ownPlan(world).options }
  for (const id of ids) putSettings(world, id, options)
  return changed.ok ? ok(ids.length) : changed
}
