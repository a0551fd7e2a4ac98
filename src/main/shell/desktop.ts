import { open, rename, rm } from 'node:fs/promises'
import path from 'node:path'
import { app, clipboard, dialog, type BrowserWindow } from 'electron'
import type { Handlers } from '#contract/bridge'
import { ok, refuse, type Result } from '#contract/result'
import { dateOf, dayOf } from '../engine/calendar'
import type { Game } from '../game/game'
import type { DesktopCall } from '../game/handlers'
import { wordList } from '../game/lists'
import { boardsAsCsv } from '../game/scores'
import { checkBackupIsWhole, makeBackup } from '../storage/backup'

/** Goes by way of a draft, so that a failure leaves an older file of that name whole. */
async function writeWhole(file: string, text: string): Promise<void> {
  const draft = `${file}.${process.pid}.part`
  try {
    const handle = await open(draft, 'w')
    await handle
      .writeFile(text)
      .then(() => handle.sync())
      .finally(() => handle.close())
    await rename(draft, file)
  } finally {
    await rm(draft, { force: true })
  }
}

async function saveAs(
  window: BrowserWindow,
  name: string,
  text: string,
): Promise<Result<string | null>> {
  const extension = path.extname(name).slice(1)
  const { canceled, filePath } = await dialog.showSaveDialog(window, {
    defaultPath: name.replace(/[\\/:*?"<>|]/g, ' '),
    filters: [{ name: extension.toUpperCase(), extensions: [extension] }],
  })
  if (canceled) return ok(null)
  try {
    await writeWhole(filePath, text)
    return ok(path.basename(filePath))
  } catch {
    return refuse('not-saved', 'The file could not be saved there. Try another folder.')
  }
}

export function desktopHandlers(game: Game, window: BrowserWindow): Handlers<DesktopCall> {
  return {
    exportBackup() {
      const whole = checkBackupIsWhole(game.profile)
      if (!whole.ok) return whole
      const name = `Guesswork backup ${dateOf(dayOf(game.now()))}.json`
      return saveAs(window, name, makeBackup(game.profile, game.now()))
    },
    exportBoards: async () => saveAs(window, 'Guesswork leaderboards.csv', await boardsAsCsv(game)),
    async exportWordList(id) {
      const list = wordList(game, id)
      if (!list.ok) return list
      const { exportWordList } = await import('../words/import/export')
      return saveAs(window, `${list.value.name}.csv`, exportWordList(list.value))
    },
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
