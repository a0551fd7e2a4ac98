import { app, powerMonitor, type BrowserWindow } from 'electron'
import type { Game } from '../game/game'
import { readAhead } from '../game/read-ahead'
import { pause } from '../game/rounds/play'
import { saveBeforeClosing } from './closing'
import { bringForward } from './window'

// The menu is painted by then, and the player is still reading it.
const READ_AHEAD_DELAY_MS = 700

/** Stops the stopwatch whenever the player cannot be playing, and saves before the app ends. */
export function followLifecycle(game: Game, window: BrowserWindow): void {
  const stepAway = (): void =>
    void game.inTurn(() => {
      const round = pause(game)
      if (round) game.emit({ type: 'round', round })
    })

  window.on('minimize', stepAway)
  window.on('hide', stepAway)
  window.webContents.on('render-process-gone', stepAway)
  // The power monitor talks to the system on first use, which the launch should not wait for.
  window.webContents.once('did-finish-load', () => {
    powerMonitor.on('suspend', stepAway)
    powerMonitor.on('lock-screen', stepAway)
    setTimeout(() => void readAhead(game), READ_AHEAD_DELAY_MS)
  })
  saveBeforeClosing(game, window)

  app.on('second-instance', () => bringForward(window))
  app.on('window-all-closed', () => app.quit())
}
