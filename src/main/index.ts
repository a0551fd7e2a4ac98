import { randomInt } from 'node:crypto'
import path from 'node:path'
import { setTimeout as delay } from 'node:timers/promises'
import { app, Menu, type BrowserWindow } from 'electron'
import { writeAll } from '#catalogue/translator'
import type { AppEvent } from '#contract/app'
import { EVENT_CHANNEL } from '#contract/channels'
import { handlersFor, openWorld } from './app'
import { backupJobsInThread } from './app/backups/client'
import { admit } from './app/classroom/access'
import { pictureAt } from './app/play/pictures'
import { sendOverview } from './app/players/overview'
import { settingsOf, translatorOf } from './app/players/settings'
import type { World } from './app/world'
import { desktopHandlers } from './shell/desktop'
import { openGateway } from './shell/ipc'
import { followLifecycle } from './shell/lifecycle'
import { lockDown } from './shell/lock-down'
import { installMenu, offerContextMenu } from './shell/menu'
import { declareScheme, servePages } from './shell/protocol'
import { regionOf } from './shell/region'
import { applyLook, openWindow } from './shell/window'
import { lockFolder, wasLockedElsewhere } from './storage/lock'
import { findLostFiles } from './storage/opening'
import { openProfile } from './storage/profile'
import { writeInThread } from './storage/writer/client'
import { workerJobs } from './worker/client'

const PAINT_MS = 60
// The menu is painted by then.
const CHECK_DELAY_MS = 1000

const buildFolder = path.join(import.meta.dirname, '..')
const folder = path.join(app.getPath('userData'), 'saved')
let window: BrowserWindow | undefined

async function send(world: World, event: AppEvent): Promise<void> {
  const translator = await translatorOf(world)
  // Before the window opens, its first snapshot will tell it all.
  if (!window || window.isDestroyed()) return
  if (event.type === 'overview') applyLook(window, event.overview.settings)
  installMenu(world, translator)
  window.webContents.send(EVENT_CHANNEL, writeAll(translator, event))
}

async function start(): Promise<void> {
  const isInUse = lockFolder(folder) === 'in-use'
  const profile = openProfile(folder, writeInThread, () => sendOverview(world), isInUse)
  const world: World = openWorld({
    profile,
    jobs: workerJobs,
    backupJobs: backupJobsInThread,
    systemLanguages: [app.commandLine.getSwitchValue('lang'), ...app.getPreferredSystemLanguages()],
    region: regionOf(app.getSystemLocale(), process.env),
    random: (below) => randomInt(below),
    now: () => new Date(),
    monotonic: () => performance.now(),
    emit: (event) => void send(world, event),
    afterPaint: () => delay(PAINT_MS),
  })

  lockDown()
  servePages(path.join(buildFolder, 'renderer'), (address) => pictureAt(world, address))
  // A menu bar that came after the window would push the page down.
  installMenu(world, await translatorOf(world))
  window = openWindow(profile, settingsOf(profile), buildFolder)
  offerContextMenu(world, window)
  openGateway({
    handlers: { ...handlersFor(world, app.getVersion()), ...desktopHandlers(world, window) },
    admit: (call, args) => admit(world, call, args),
    translator: () => translatorOf(world),
  })
  followLifecycle(world, window)
  setTimeout(() => void findLostFiles(profile), CHECK_DELAY_MS)
}

// A second launch only brings the first window forward. Windows takes a launch on another computer
// for one too, but that has no window to show, and has to say why it cannot save.
if (
  app.requestSingleInstanceLock() ||
  (process.platform === 'win32' && wasLockedElsewhere(folder))
) {
  declareScheme()
  // Linux has no voices without it. The service itself starts only when one is asked for.
  app.commandLine.appendSwitch('enable-speech-dispatcher')
  Menu.setApplicationMenu(null)
  void app.whenReady().then(start)
} else {
  app.quit()
}
