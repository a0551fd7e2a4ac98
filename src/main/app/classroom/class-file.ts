// The owner's side of a class file.
import { message } from '#catalogue/message'
import { GROUP_LENGTH } from '#contract/class'
import { ok, refuse, type Result } from '#contract/result'
import { oneLine } from '../../engine/core/names'
import { incomplete } from '../../storage/backup/archive'
import { listsOf } from '../../storage/list-index'
import { deviceOf, updateDevice, type Profile } from '../../storage/profile'
import { listKey, type Issue, type PlayerRow } from '../../storage/rows'
import { hashOf } from '../../storage/saved-file'
import { lastKeyOf } from '../../storage/tables'
import type { World } from '../world'
import { enrol, erasedHere, foundClass, ownPupils, type OwnClass } from './classes'
import { exportOf, type Pupil, type ClassExport } from './file-format'
import { pinOf } from './pin'
import { listsIn, ownPlan } from './week'

export function nameClass(world: World, typed: string): Result<null> {
  const name = [...oneLine(typed)].slice(0, GROUP_LENGTH).join('')
  if (name === '') return refuse('bad-name', message('class.no-name'))
  world.profile.classes.put({ ...foundClass(world), name })
  return ok(null)
}

function asPupil(profile: Profile, player: PlayerRow, unsent: string[]): Pupil {
  const { id, identities, name, initials, colour, avatar, stage, group } = player
  const options = profile.options
    .within(id)
    .all()
    // An option that chooses a list is no use where the list is not.
    .filter(({ value }) => !unsent.some((listId) => String(value).endsWith(listId)))
    .map((row) => [lastKeyOf(row.id), row.value])
  const looks = { initials, colour, avatar, stage, group }
  return { id, identities, name, ...looks, options: Object.fromEntries(options) }
}

/** Files of a class that has not changed share a number, so that those of two groups both open. */
function nextIssue(profile: Profile, { issue, own }: OwnClass, fingerprint: string): Issue {
  const isTakingOver = deviceOf(profile).generation !== issue.generation
  return {
    generation: issue.generation + Number(isTakingOver),
    number: issue.number + Number(fingerprint !== own.fingerprint),
  }
}

/** For everyone who has a name, or for one group of them. */
export function writeClassFile(world: World, group?: string): Result<ClassExport> {
  const { profile } = world
  const isSent = (pupil: Pick<Pupil, 'group'>): boolean => !group || pupil.group === group
  const players = ownPupils(profile)
  if (!players.some(isSent)) return refuse('no-pupils', message('class-file.no-pupils'))
  const plan = ownPlan(world)
  const sent = listsIn(plan)
  if (sent.length === 0) return refuse('no-week', message('week.none'))

  const row = enrol(world)
  const listIds = listsOf(profile).map(({ id }) => id)
  const unsent = listIds.filter((id) => !sent.includes(id))
  const whole = {
    id: row.id,
    name: row.name,
    pupils: players.map((player) => asPupil(profile, player, unsent)),
    erased: erasedHere(profile),
    plan,
    lists: sent.flatMap((id) => profile.lists.get(id) ?? []),
    listKeys: listIds.map(listKey),
    pin: pinOf(world),
    keepsPin: !deviceOf(profile).removedPin,
  }
  const unread = (['players', 'options', 'lists', 'classes'] as const).find((table) =>
    profile.files.locked.has(table),
  )
  if (unread) return incomplete(unread)
  const fingerprint = hashOf(JSON.stringify(whole))
  const issue = nextIssue(profile, row, fingerprint)
  profile.classes.put({ ...row, issue, own: { ...row.own, fingerprint } })
  updateDevice(profile, { generation: issue.generation })

  const others = whole.pupils
    .filter((pupil) => !isSent(pupil))
    .flatMap((pupil) => pupil.identities.map((identity) => [hashOf(identity), pupil.group ?? '']))
  const file = {
    kind: 'class',
    ...whole,
    issue,
    madeAt: world.now().toISOString(),
    pupils: whole.pupils.filter(isSent),
    others: Object.fromEntries(others),
  } as const
  return ok(exportOf([...new Set([row.name, group || row.name])].join(' '), file, world.now()))
}
