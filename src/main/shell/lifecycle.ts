import { app, powerMonitor, type BrowserWindow } from 'electron'
import type { World } from '../app/world'
import { readAhead } from '../app/read-ahead'
import { pause } from '../app/play/play'
import { saveBeforeClosing } from './closing'
import { bringForward } from './window'

// The menu is painted by then, and the player is still reading it.
const READ_AHEAD_DELAY_MS = 700

/** Stops the stopwatch whenever the player cannot be playing, and saves before the app ends. */
export function followLifecycle(world: World, window: BrowserWindow): void {
  const stepAway = (): void =>
    void world.inTurn(() => {
      const round = pause(world)
      if (round) world.emit({ type: 'round', round })
    })

  window.on('minimize', stepAway)
  window.on('hide', stepAway)
  window.webContents.on('render-process-gone', stepAway)
  // The power monitor talks to the system on first use, which the launch should not wait for.
  window.webContents.once('did-finish-load', () => {
    powerMonitor.on('suspend', stepAway)
    powerMonitor.on('lock-screen', stepAway)
    setTimeout(() => void readAhead(world), READ_AHEAD_DELAY_MS)
  })
  saveBeforeClosing(world, window)

  app.on('second-instance', () => bringForward(window))
  app.on('window-all-closed', () => app.quit())
}
