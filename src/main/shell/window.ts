import path from 'node:path'
import { BrowserWindow, nativeTheme, screen } from 'electron'
import type { Settings } from '#contract/settings'
import icon from '../../../build/icon-window.png?asset'
import { deviceOf, updateDevice, type Profile } from '../storage/profile'
import { placeIn, SMALLEST, type Rectangle } from './placement'
import { pageUrl } from './protocol'

// The page's own background, so that nothing flashes before it is painted.
const PAPER = { light: '#fdf5e4', dark: '#1b1a33' }
const CRASHES_PER_MINUTE = 5
// A window may grow a moment before it is said to be maximised.
const SETTLE_MS = 500

function rememberPlacement(window: BrowserWindow, profile: Profile, normal: Rectangle): void {
  // On Linux, getNormalBounds knows nothing of a window that its title bar has maximised.
  const measure = (): void => {
    if (!window.isDestroyed() && window.isNormal()) normal = window.getBounds()
  }
  const settling = setTimeout(measure, SETTLE_MS)
  window.on('resize', () => settling.refresh())
  window.on('move', () => settling.refresh())
  window.on('close', () => {
    measure()
    const state = { maximized: window.isMaximized(), fullScreen: window.isFullScreen() }
    updateDevice(profile, { window: { ...normal, ...state } })
  })
}

function reviveAfterCrash(window: BrowserWindow): void {
  let crashes: number[] = []
  const revive = (reason: string): void => {
    crashes = [...crashes.filter((at) => performance.now() - at < 60_000), performance.now()]
    if (reason === 'clean-exit' || window.isDestroyed()) return
    if (crashes.length > CRASHES_PER_MINUTE) window.close()
    else void window.loadURL(`${pageUrl()}?revived`)
  }
  // Navigating while Chromium is still reporting the crash brings the main process down too.
  window.webContents.on('render-process-gone', (_event, { reason }) => setImmediate(revive, reason))
}

export function applyLook(window: BrowserWindow, { theme, zoom }: Settings): void {
  if (nativeTheme.themeSource !== theme) nativeTheme.themeSource = theme
  if (window.webContents.getZoomFactor() !== zoom) window.webContents.setZoomFactor(zoom)
}

export function openWindow(
  profile: Profile,
  settings: Settings,
  buildFolder: string,
): BrowserWindow {
  const saved = deviceOf(profile).window
  const display = saved ? screen.getDisplayMatching(saved) : screen.getPrimaryDisplay()
  const bounds = placeIn(display.workArea, saved)
  nativeTheme.themeSource = settings.theme

  const window = new BrowserWindow({
    ...bounds,
    minWidth: SMALLEST.width,
    minHeight: SMALLEST.height,
    title: 'Guesswork',
    backgroundColor: nativeTheme.shouldUseDarkColors ? PAPER.dark : PAPER.light,
    ...(process.platform === 'linux' && { icon }),
    ...(saved?.fullScreen && { fullscreen: true }),
    webPreferences: {
      preload: path.join(buildFolder, 'preload/index.cjs'),
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false,
      devTools: import.meta.env.DEV,
      zoomFactor: settings.zoom,
    },
  })
  if (saved?.maximized) window.maximize()
  rememberPlacement(window, profile, bounds)
  reviveAfterCrash(window)
  void window.loadURL(pageUrl())
  return window
}

export function bringForward(window: BrowserWindow): void {
  if (window.isMinimized()) window.restore()
  window.show()
  window.focus()
}
