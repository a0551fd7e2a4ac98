import { dialog, type BrowserWindow } from 'electron'
import type { Message } from '#catalogue/message'
import type { Game } from '../game/game'
import { translatorOf } from '../game/players/settings'
import { pause } from '../game/rounds/play'
import { exportBackup } from './desktop'

function saveAll(game: Game): Promise<boolean> {
  return game.inTurn(() => {
    pause(game)
    return game.profile.save()
  })
}

async function mayLoseList(game: Game, window: BrowserWindow): Promise<boolean> {
  const { t } = await translatorOf(game)
  const { response } = await dialog.showMessageBox(window, {
    type: 'warning',
    message: t('editor.leave.title'),
    detail: t('editor.leave.detail'),
    buttons: [t('quit.anyway'), t('quit.stay')],
    defaultId: 1,
    cancelId: 1,
    noLink: true,
  })
  return response === 0
}

export async function mayClose(game: Game, window: BrowserWindow): Promise<boolean> {
  if (game.hasUnsavedList && !(await mayLoseList(game, window))) return false
  while (!(await saveAll(game)) && game.profile.hasUnsavedWork()) {
    const { t } = await translatorOf(game)
    const choices = ['back-up', 'anyway', 'stay'] as const
    const { response } = await dialog.showMessageBox(window, {
      type: 'warning',
      message: t('quit.unsaved'),
      detail: t('quit.unsaved-detail'),
      buttons: choices.map((choice) => t(`quit.${choice}`)),
      cancelId: choices.indexOf('stay'),
      noLink: true,
    })
    if (choices[response] !== 'back-up') return choices[response] === 'anyway'
    const backup = await exportBackup(game, window)
    if (backup.ok && backup.value !== null) return true
    if (!backup.ok) {
      const { write } = await translatorOf(game)
      await dialog.showMessageBox(window, {
        type: 'error',
        message: write(backup.error.message as Message),
      })
    }
  }
  return true
}

/** The window stays until all is saved, or until the user has chosen what becomes of the rest. */
export function saveBeforeClosing(game: Game, window: BrowserWindow): void {
  let closing: Promise<void> | undefined
  window.on('close', (event) => {
    event.preventDefault()
    closing ??= mayClose(game, window)
      // A fault here must not make the app impossible to quit.
      .catch((error: unknown) => (console.error(error), true))
      .then((close) => {
        closing = undefined
        if (close) window.destroy()
      })
  })
  // Windows gives no chance to ask.
  window.on('query-session-end', () => void saveAll(game))
}
