// A register has only names, so this is a proposal, which the teacher sees and can change.
import { isSameName } from '../../engine/core/names'
import type { PlayerRow } from '../../storage/rows'
import { shownName } from './register-names'

export interface Listed {
  row: number
  name: string
  group?: string
}

/** One name in common is a coincidence. */
const FEWEST_ALIKE = 2

function isCalled({ name }: PlayerRow, listed: Listed): boolean {
  return isSameName(name, shownName(listed.name, Number(/ \((\d+)\)$/.exec(name)?.[1] ?? 1)))
}

function isSameGroup({ group }: PlayerRow, listed: Listed): boolean {
  return !group || !listed.group || group === listed.group
}

/** What a register says of one of today's groups, as a whole. */
function fateOf(
  members: PlayerRow[],
  namesakes: Map<PlayerRow, Listed[]>,
  rows: Listed[],
): 'moved' | 'listed' | 'replaced' | 'unmentioned' {
  const isMost = (count: number): boolean => count >= FEWEST_ALIKE && count > members.length / 2
  const found = (test: (member: PlayerRow, row: Listed) => boolean): number =>
    members.filter((member) => namesakes.get(member)?.some((row) => test(member, row))).length
  if (isMost(found((member, row) => !isSameGroup(member, row)))) return 'moved'
  if (isMost(found(() => true))) return 'listed'
  const successors = rows.filter(({ group }) => group && group === members[0]?.group)
  return members.length > FEWEST_ALIKE && isMost(successors.length) ? 'replaced' : 'unmentioned'
}

/** By row, the pupil whom it is taken for, and those who seem to have left. `chosen` comes first. */
export function matchRegister(
  pupils: PlayerRow[],
  rows: Listed[],
  chosen: Record<number, string> = {},
): { taken: Map<number, PlayerRow>; leavers: PlayerRow[] } {
  const namesakes = new Map(
    pupils.map((pupil) => [pupil, rows.filter((row) => isCalled(pupil, row))]),
  )
  const fates = new Map(
    [...new Set(pupils.map(({ group }) => group))].map((group) => [
      group,
      fateOf(
        pupils.filter((pupil) => pupil.group === group),
        namesakes,
        rows,
      ),
    ]),
  )
  const taken = new Map<number, PlayerRow>()
  const free = new Set(pupils)
  for (const { row } of rows) {
    const pupil = pupils.find(({ id }) => id === chosen[row])
    if (pupil && free.delete(pupil)) taken.set(row, pupil)
  }

  function match(fits: (fate: string | undefined, isSameGroup: boolean) => boolean): void {
    for (const pupil of free) {
      const found = namesakes
        .get(pupil)
        ?.filter(({ row }) => !taken.has(row) && !(row in chosen))
        .find((row) => fits(fates.get(pupil.group), isSameGroup(pupil, row)))
      if (found && free.delete(pupil)) taken.set(found.row, pupil)
    }
  }
  match((fate, stays) => fate === 'moved' && !stays)
  match((fate, stays) => fate !== 'replaced' && stays)
  match((fate) => fate === 'listed')
  return { taken, leavers: [...free].filter(({ group }) => fates.get(group) !== 'unmentioned') }
}
