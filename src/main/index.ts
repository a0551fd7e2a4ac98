import { randomInt } from 'node:crypto'
import path from 'node:path'
import { setTimeout as delay } from 'node:timers/promises'
import { app, Menu, type BrowserWindow } from 'electron'
import { writeAll } from '#catalogue/translator'
import type { AppEvent } from '#contract/app'
import { EVENT_CHANNEL } from '#contract/channels'
import { admit } from './game/class/pin-guard'
import { createGame, type Game } from './game/game'
import { gameHandlers } from './game/handlers'
import { broadcastHousehold } from './game/players/household'
import { settingsOf, translatorOf } from './game/players/settings'
import { pictureAt } from './game/rounds/pictures'
import { desktopHandlers } from './shell/desktop'
import { openGateway } from './shell/ipc'
import { followLifecycle } from './shell/lifecycle'
import { lockDown } from './shell/lock-down'
import { installMenu, offerContextMenu } from './shell/menu'
import { declareScheme, servePages } from './shell/protocol'
import { applyLook, openWindow } from './shell/window'
import { openProfile } from './storage/profile'
import { writeInThread } from './storage/writer/client'
import { workerJobs } from './worker/client'

const PAINT_MS = 60

const buildFolder = path.join(import.meta.dirname, '..')
let window: BrowserWindow | undefined

async function send(game: Game, event: AppEvent): Promise<void> {
  const translator = await translatorOf(game)
  // Before the window opens, its first snapshot will tell it all.
  if (!window || window.isDestroyed()) return
  if (event.type === 'household') applyLook(window, event.household.settings)
  installMenu(game, translator)
  window.webContents.send(EVENT_CHANNEL, writeAll(translator, event))
}

async function start(): Promise<void> {
  const folder = path.join(app.getPath('userData'), 'saved')
  const profile = openProfile(folder, writeInThread, () => broadcastHousehold(game))
  const game: Game = createGame({
    profile,
    jobs: workerJobs,
    systemLanguages: [app.commandLine.getSwitchValue('lang'), ...app.getPreferredSystemLanguages()],
    random: (below) => randomInt(below),
    now: () => new Date(),
    monotonic: () => performance.now(),
    emit: (event) => void send(game, event),
    afterPaint: () => delay(PAINT_MS),
  })

  lockDown()
  servePages(path.join(buildFolder, 'renderer'), (address) => pictureAt(game, address))
  // A menu bar that came after the window would push the page down.
  installMenu(game, await translatorOf(game))
  window = openWindow(profile, settingsOf(profile), buildFolder)
  offerContextMenu(game, window)
  openGateway({
    handlers: { ...gameHandlers(game, app.getVersion()), ...desktopHandlers(game, window) },
    admit: (call, args) => admit(game, call, args),
    translator: () => translatorOf(game),
  })
  followLifecycle(game, window)
}

// Two processes would overwrite each other's saves.
if (app.requestSingleInstanceLock()) {
  declareScheme()
  // Linux has no voices without it. The service itself starts only when one is asked for.
  app.commandLine.appendSwitch('enable-speech-dispatcher')
  Menu.setApplicationMenu(null)
  void app.whenReady().then(start)
} else {
  app.quit()
}
