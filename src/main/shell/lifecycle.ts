import { app, powerMonitor, type BrowserWindow } from 'electron'
import { pause } from '../app/play/play'
import type { World } from '../app/world'
import { saveBeforeClosing } from './closing'
import { bringForward } from './window'

/**
 * After `quit`, Chromium waits for each of its threads, and one that is waiting for a
 * speech-dispatcher with no sound card never ends. All is saved by then, so the process ends at once.
 */
function endProcess(code: number): void {
  app.releaseSingleInstanceLock()
  // In Electron, process.exit takes the same long way out.
  Reflect.get(process, 'reallyExit')(code)
}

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
  })
  saveBeforeClosing(world, window)

  app.on('second-instance', () => bringForward(window))
  app.on('window-all-closed', () => app.quit())
  if (process.platform === 'linux') app.on('quit', (_event, code) => endProcess(code))
}
