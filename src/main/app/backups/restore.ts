// The main thread's part in backing up and restoring. It holds its turn while another thread works,
// so that the folder stays as it is, and then commits what that thread has prepared.
import { rm } from 'node:fs/promises'
import path from 'node:path'
import { message } from '#catalogue/message'
import type { BackupPreview, Matches } from '#contract/backup'
import { refuse, type Result } from '#contract/result'
import type { Written } from '../../storage/backup/archive'
import type { Errand, Report } from '../../storage/backup/errand'
import { deviceOf, updateDevice } from '../../storage/profile'
import { changeOf, isUnsaved } from '../../storage/saver'
import { sendOverview } from '../players/overview'
import { notSaved, type World } from '../world'
import { withProgress } from './under-way'

type Job<Value> = (errand: Errand) => Promise<Report<Value>>

function run<Value>(
  world: World,
  job: Job<Value>,
  finish = async ({ result }: Report<Value>) => result,
): Promise<Result<Value>> {
  const { folder, files, save } = world.profile
  return withProgress(world, async (progress) => {
    await save()
    const unsaved = [...files.pending]
      .filter((file) => isUnsaved(file) && !files.locked.has(file.table))
      .map((file) => changeOf(file, file.rows))
    const report = await job({ folder, unsaved, progress })
    report.faulty.forEach(files.find)
    return finish(report)
  })
}

/** Saves a job's changes together with the time of the restore that can then be undone. */
function commit<Value>(
  world: World,
  job: Job<Value>,
  restoredAt: string | undefined,
): Promise<Result<Value>> {
  const { profile } = world
  return world.inTurn(async (action) => {
    if (profile.device.files().some(({ locked }) => locked)) return notSaved(world)
    return run(world, job, async ({ result, changes }) => {
      if (!result.ok || (restoredAt && changes.length === 0)) return result
      updateDevice(profile, { restoredAt, restoredResults: undefined })
      const isSaved = await profile.save(changes)
      if (!isSaved) {
        action.rollBack()
        const staged = changes.find((change) => change.staged)?.staged
        if (staged) await rm(path.join(profile.folder, staged), { recursive: true, force: true })
      }
      sendOverview(world)
      return isSaved ? result : notSaved(world)
    })
  })
}

export function writeBackup(world: World): Promise<Result<Written>> {
  return world.inTurn(() => run(world, (errand) => world.backupJobs.write(errand, world.now())))
}

export function previewBackup(
  world: World,
  bytes: Uint8Array,
  matches: Matches,
): Promise<Result<BackupPreview>> {
  return world.inTurn(() =>
    run(world, (errand) => world.backupJobs.preview(errand, bytes, matches)),
  )
}

export function restoreBackup(
  world: World,
  bytes: Uint8Array,
  matches: Matches,
): Promise<Result<BackupPreview>> {
  const job: Job<BackupPreview> = (errand) => world.backupJobs.restore(errand, bytes, matches)
  return commit(world, job, world.now().toISOString())
}

/** Takes back the last restore. What has been played or changed since stays. */
export function undoRestore(world: World): Promise<Result<null>> {
  const job: Job<null> = async (errand) => {
    if (deviceOf(world.profile).restoredAt) return world.backupJobs.undo(errand)
    const result = refuse('nothing-to-undo', message('backup.nothing-to-undo'))
    return { result, changes: [], faulty: [] }
  }
  return commit(world, job, undefined)
}
