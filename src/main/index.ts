import { randomInt } from 'node:crypto'
import path from 'node:path'
import { app, Menu } from 'electron'
import { EVENT_CHANNEL } from '#contract/channels'
import { createGame } from './game/game'
import { gameHandlers } from './game/handlers'
import { announce, settingsOf } from './game/household'
import { desktopHandlers } from './shell/desktop'
import { openGateway } from './shell/ipc'
import { followLifecycle } from './shell/lifecycle'
import { lockDown } from './shell/lock-down'
import { allowCollecting, collectAtRest } from './shell/memory'
import { installMenu } from './shell/menu'
import { declareScheme, servePages } from './shell/protocol'
import { applyLook, openWindow } from './shell/window'
import { openProfile } from './storage/profile'
import { workerThinking } from './words/worker-client'

const buildFolder = path.join(import.meta.dirname, '..')

function start(): void {
  const profile = openProfile(path.join(app.getPath('userData'), 'saved'), () => announce(game))
  const game = createGame({
    profile,
    thinking: workerThinking,
    random: (below) => randomInt(below),
    now: () => new Date(),
    monotonic: () => performance.now(),
    emit(event) {
      if (window.isDestroyed()) return
      if (event.type === 'household') applyLook(window, event.household.settings)
      window.webContents.send(EVENT_CHANNEL, event)
    },
  })

  lockDown()
  servePages(path.join(buildFolder, 'renderer'))
  installMenu(game)
  const window = openWindow(profile, settingsOf(profile), buildFolder)
  openGateway({ ...gameHandlers(game, app.getVersion()), ...desktopHandlers(game, window) })
  followLifecycle(game, window)
  collectAtRest(window.webContents)
}

// Two processes would overwrite each other's saves.
if (app.requestSingleInstanceLock()) {
  allowCollecting()
  declareScheme()
  Menu.setApplicationMenu(null)
  void app.whenReady().then(start)
} else {
  app.quit()
}
