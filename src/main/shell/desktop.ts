import { hostname } from 'node:os'
import { app, clipboard, type BrowserWindow } from 'electron'
import type { DesktopCall, Handlers } from '#contract/bridge'
import { ok, type Result } from '#contract/result'
import { writeBackup } from '../app/backups/restore'
import { writeClassFile } from '../app/classroom/class-file'
import type { ClassExport } from '../app/classroom/file-format'
import { listReport } from '../app/classroom/report'
import { writeResults } from '../app/classroom/results-file'
import { updateWeek } from '../app/classroom/week'
import { wordList } from '../app/library/lists'
import { translatorOf } from '../app/players/settings'
import type { World } from '../app/world'
import { localDate } from '../engine/core/calendar'
import { oneLine } from '../engine/core/names'
import { pdfOf, print } from './printing'
import { saveAs } from './save-as'

async function saveForClass(
  world: World,
  window: BrowserWindow,
  nameId: 'class-file.name' | 'class-file.results-name',
  file: Result<ClassExport>,
): Promise<Result<string | null>> {
  if (!file.ok) return file
  const { className, bytes } = file.value
  // Every computer's results go into one folder, so each file needs a name of its own.
  const values = { name: className, date: localDate(world.now()), computer: hostname() }
  const name = (await translatorOf(world)).write({ messageId: nameId, values })
  return saveAs(world, window, `${oneLine(name)}.json`, bytes)
}

export async function exportBackup(
  world: World,
  window: BrowserWindow,
): Promise<Result<string | null>> {
  const backup = await writeBackup(world)
  if (!backup.ok) return backup.error.code === 'cancelled' ? ok(null) : backup
  const { t } = await translatorOf(world)
  const name = t('export.backup-name', { date: localDate(world.now()) })
  return saveAs(world, window, `${name}.${backup.value.extension}`, backup.value.bytes)
}

export function desktopHandlers(world: World, window: BrowserWindow): Handlers<DesktopCall> {
  return {
    exportBackup: () => exportBackup(world, window),
    async exportClass(group) {
      // Its number is saved first, so that no two different files can have one.
      const file = await world.saving(() => writeClassFile(world, group))
      const saved = await saveForClass(world, window, 'class-file.name', file)
      if (saved.ok && saved.value) await world.inTurn(() => updateWeek(world, { state: 'sent' }))
      return saved
    },
    async exportResults(...args) {
      const file = await world.inTurn(() => writeResults(world, ...args))
      return saveForClass(world, window, 'class-file.results-name', file)
    },
    async exportBoards() {
      const { leaderboardsAsCsv } = await import('../app/records/leaderboards-csv')
      const { t } = await translatorOf(world)
      return saveAs(world, window, `${t('export.boards-name')}.csv`, await leaderboardsAsCsv(world))
    },
    async exportReport(...args) {
      const report = await world.inTurn(() => listReport(world, ...args))
      if (!report.ok) return report
      const { reportAsCsv } = await import('../app/classroom/report-csv')
      const translator = await translatorOf(world)
      const name = translator.t('report.file-name', { list: report.value.name })
      return saveAs(
        world,
        window,
        `${name}.csv`,
        reportAsCsv(report.value, translator, world.region),
      )
    },
    async exportWordList(id) {
      const list = wordList(world, id)
      if (!list.ok) return list
      const { exportWordList } = await import('../importer/export')
      return saveAs(
        world,
        window,
        `${list.value.name}.csv`,
        exportWordList(list.value, world.region),
      )
    },
    print: (page) => print(window, page),
    savePdf: async (name, page) => saveAs(world, window, `${name}.pdf`, await pdfOf(window, page)),
    async copyText(text) {
      await clipboard.writeText(text)
      return ok(null)
    },
    quit() {
      // The caller gets its answer before the window goes.
      setImmediate(() => app.quit())
      return ok(null)
    },
  }
}
