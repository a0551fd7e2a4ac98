import { dialog, type BrowserWindow } from 'electron'
import { message, type Message } from '#catalogue/message'
import { editorOf } from '../app/library/lists'
import { pause } from '../app/play/play'
import { translatorOf } from '../app/players/settings'
import type { World } from '../app/world'
import type { OpenFile } from '../storage/files'
import { TABLES } from '../storage/tables'
import { exportBackup } from './desktop'

/** Gives the work that is still not saved. */
function saveAll(world: World): Promise<OpenFile[]> {
  return world.inTurn(async () => {
    pause(world)
    await world.profile.save()
    return world.profile.unsavedWork()
  })
}

async function mayLose(
  world: World,
  window: BrowserWindow,
  title: Message,
  detail: Message,
): Promise<boolean> {
  const { t, write } = await translatorOf(world)
  const { response } = await dialog.showMessageBox(window, {
    type: 'warning',
    message: write(title),
    detail: write(detail),
    buttons: [t('quit.anyway'), t('quit.stay')],
    defaultId: 1,
    cancelId: 1,
    noLink: true,
  })
  return response === 0
}

export async function mayClose(world: World, window: BrowserWindow): Promise<boolean> {
  if (editorOf(world).hasUnsavedList) {
    const [title, detail] = [message('editor.leave.title'), message('editor.leave.detail')]
    if (!(await mayLose(world, window, title, detail))) return false
  }
  for (let unsaved = await saveAll(world); unsaved.length > 0; unsaved = await saveAll(world)) {
    // A backup is no way out here, as it would lack that file.
    const locked = unsaved.find(
      ({ table, locked }) => locked && world.profile.files.locked.has(table),
    )
    if (locked) {
      const detail = message('saved.unreadable', { what: message(TABLES[locked.table].label) })
      return mayLose(world, window, message('quit.unsaved'), detail)
    }
    const { t, write } = await translatorOf(world)
    const choices = ['back-up', 'anyway', 'stay'] as const
    const { response } = await dialog.showMessageBox(window, {
      type: 'warning',
      message: t('quit.unsaved'),
      detail: write(world.profile.obstacle() ?? message('quit.unsaved-detail')),
      buttons: choices.map((choice) => t(`quit.${choice}`)),
      cancelId: choices.indexOf('stay'),
      noLink: true,
    })
    if (choices[response] !== 'back-up') return choices[response] === 'anyway'
    const backup = await exportBackup(world, window)
    if (backup.ok && backup.value !== null) return true
    if (!backup.ok) {
      await dialog.showMessageBox(window, {
        type: 'error',
        message: write(backup.error.message as Message),
      })
    }
  }
  return true
}

/** The window stays until all is saved, or until the user has chosen what becomes of the rest. */
export function saveBeforeClosing(world: World, window: BrowserWindow): void {
  let closing: Promise<void> | undefined
  window.on('close', (event) => {
    event.preventDefault()
    closing ??= mayClose(world, window)
      // A fault here must not make the app impossible to quit.
      .catch((error: unknown) => (console.error(error), true))
      .then((close) => {
        closing = undefined
        if (close) window.destroy()
      })
  })
  // Windows gives no chance to ask.
  window.on('query-session-end', () => void saveAll(world))
}
