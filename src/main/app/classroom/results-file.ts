import { message } from '#catalogue/message'
import { BACKUP_BYTES } from '#contract/backup'
import type { NamedFile, OpenedResults } from '#contract/class'
import { ok, refuse, type Refusal, type Result } from '#contract/result'
import { writeArchive } from '../../storage/backup/archive'
import { rowChanges } from '../../storage/backup/undo'
import type { Action } from '../../storage/profile'
import type { World } from '../world'
import { nameOf } from '../players/players'
import { withoutDeleted } from './deleted-pupils'
import { CARRIED, finishOpening, mergeExchange, readExchange } from './exchange'
import { updateWeek, weekOf } from './week'

/** Every try ever made here, so that a file which went astray is made good by the next. */
export function writeResults(world: World): ReturnType<typeof writeArchive> {
  const { players, tries } = world.profile
  const ids = players.all().flatMap(({ id }) => (tries.within(id).all().length > 0 ? id : []))
  if (ids.length === 0) return refuse('no-results', message('class-file.no-results'))
  const selection = { label: { kind: 'results' }, tables: CARRIED.results, players: ids }
  return writeArchive(world.profile, world.now(), selection)
}

function openOne(world: World, { name, bytes }: NamedFile): OpenedResults {
  const { profile } = world
  const failed = ({ message: problem }: Refusal): OpenedResults => ({
    name,
    tries: 0,
    newcomers: [],
    leftOut: 0,
    problem,
  })
  const archive = readExchange(bytes, 'results')
  if (!archive.ok) return failed(archive.error)
  const action = profile.begin()
  try {
    const merged = mergeExchange(world, withoutDeleted(profile, archive.value))
    if (!merged.ok) return failed(merged.error)
    return {
      name,
      tries: rowChanges(action.changes).filter((row) => row.table === 'tries' && !row.before)
        .length,
      newcomers: merged.value.flatMap((pair) => (pair.present ? [] : nameOf(pair.incoming))),
      leftOut: (archive.value.tables.players?.known.length ?? 0) - merged.value.length,
    }
  } finally {
    action.end()
  }
}

/** A bad file does not hold up the others. */
export function openResults(
  world: World,
  action: Action,
  files: NamedFile[],
): Result<OpenedResults[]> {
  if (files.reduce((sum, { bytes }) => sum + bytes.length, 0) > BACKUP_BYTES) {
    return refuse('too-big', message('class-file.too-big'))
  }
  const opened = files.map((file) => openOne(world, file))
  if (opened.some(({ tries }) => tries > 0) && weekOf(world).state !== 'collected') {
    updateWeek(world, { state: 'collected' })
  }
  finishOpening(world, action)
  return ok(opened)
}
