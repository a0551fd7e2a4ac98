import { randomUUID } from 'node:crypto'
import { message } from '#catalogue/message'
import type { PupilChanges, Register, RegisterPreview } from '#contract/class'
import { COLOURS, MOST_PLAYERS } from '#contract/players'
import { ok, refuse, type Result } from '#contract/result'
import { initialsOf } from '../../engine/core/names'
import type { PlayerRow } from '../../storage/rows'
import type { World } from '../world'
import { playersOf, putPlayer, storePlayers } from '../players/players'
import { barredFor, putSettings, settingsOf } from '../players/settings'
import { changePupils } from './pupils'
import { findColumns, findHeader } from './register-columns'
import { fullName, groupFrom, shownName } from './register-names'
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
      if (taken.has(key) && number <= MOST_PLAYERS) continue
      taken.add(key)
      return { name, ...(group && { group }), altered: name !== full }
    }
  }
}

/** "Class 4B" or "Our class:" above a plain list. */
function isTitled([first = '', second = '']: string[]): boolean {
  return first.endsWith(':') || (/\d/.test(first) && second !== '' && !/\d/.test(second))
}

export function previewRegister(world: World, register: Register): RegisterPreview {
  const { rows, header = findHeader(rows), columns = findColumns(register, header) } = register
  const cell = (at: number, column = -1): string | undefined => rows[at]?.[column]
  const names = rows.map((_, at) => fullName(cell(at, columns.name), cell(at, columns.last)))
  const start = header === null ? Number(isTitled(names)) : header + 1
  const leftOut = new Set(register.leftOut)
  const wanted = groupFrom(register.group)
  const players = playersOf(world.profile)
  const place = placer(players)

  const groups = new Set<string>()
  const pupils: Pupil[] = []
  const passedOver: RegisterPreview['passedOver'] = {}
  for (const [at, name] of names.entries()) {
    if (at === header || leftOut.has(at)) continue
    // A printed register has its header on every page.
    if (at < start || (name && name === names[header ?? -1])) {
      passedOver[at] = 'title'
      continue
    }
    const group = columns.group === undefined ? wanted : groupFrom(cell(at, columns.group))
    if (name && group && columns.group !== undefined) groups.add(group)
    const found = !name
      ? 'no-name'
      : wanted && group !== wanted
        ? 'other-group'
        : place(name, group)
    if (typeof found === 'string') passedOver[at] = found
    else pupils.push(found)
  }

  const room = Math.max(0, MOST_PLAYERS - players.length)
  const problem =
    pupils.length > room
      ? message('register.too-many', { room })
      : !names.slice(start).some(Boolean) && message('register.empty')
  const preview = { header, columns, groups: [...groups].sort(), passedOver, pupils }
  return problem ? { ...preview, problem } : preview
}

/** Gives the number added. */
export function addPupils(world: World, register: Register, changes: PupilChanges): Result<number> {
  const { profile } = world
  const { pupils, problem } = previewRegister(world, register)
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
