import { Menu, type MenuItemConstructorOptions as Item } from 'electron'
import type { Destination } from '#contract/app'
import { ZOOM_LIMITS } from '#contract/settings'
import type { Game } from '../game/game'
import { changeSettings, settingsOf } from '../game/household'

const LINE: Item = { type: 'separator' }

export function installMenu(game: Game): void {
  const mac = process.platform === 'darwin'
  const go = (label: string, to: Destination, accelerator?: string): Item => ({
    label,
    accelerator,
    click: () => game.emit({ type: 'go', to }),
  })
  const zoom = (label: string, accelerator: string, steps: number): Item => ({
    label,
    accelerator,
    click() {
      const wanted = steps === 0 ? 1 : settingsOf(game.profile).zoom + steps * ZOOM_LIMITS.step
      changeSettings(game, { zoom: Math.max(ZOOM_LIMITS.min, Math.min(ZOOM_LIMITS.max, wanted)) })
    },
  })
  const about = go('About Guesswork', 'about')
  const settings = go('Settings…', 'settings', 'CmdOrCtrl+,')

  const appMenu: Item = {
    role: 'appMenu',
    submenu: [
      ...[about, LINE, settings, LINE],
      ...([{ role: 'services' }, LINE, { role: 'hide' }, { role: 'hideOthers' }] satisfies Item[]),
      ...([{ role: 'unhide' }, LINE, { role: 'quit' }] satisfies Item[]),
    ],
  }
  const gameMenu: Item[] = [
    go('New Game', 'start', 'CmdOrCtrl+N'),
    go('Leaderboard', 'leaderboard', 'CmdOrCtrl+L'),
    go('Statistics', 'statistics'),
    go('My Words', 'lists'),
    LINE,
    ...((mac
      ? [{ role: 'close' }]
      : [settings, LINE, { role: 'quit', accelerator: 'Ctrl+Q' }]) satisfies Item[]),
  ]
  const viewMenu: Item[] = [
    zoom('Zoom In', 'CmdOrCtrl+Plus', 1),
    // On most keyboards the plus sign needs Shift, and people leave it out.
    { ...zoom('Zoom In', 'CmdOrCtrl+=', 1), visible: false },
    zoom('Zoom Out', 'CmdOrCtrl+-', -1),
    zoom('Actual Size', 'CmdOrCtrl+0', 0),
    LINE,
    { role: 'togglefullscreen' },
    ...(import.meta.env.DEV ? [{ role: 'toggleDevTools' } as const] : []),
  ]
  const helpMenu = [
    go('Rules', 'rules', 'F1'),
    go('Keyboard Shortcuts', 'shortcuts'),
    ...(mac ? [] : [about]),
  ]

  Menu.setApplicationMenu(
    Menu.buildFromTemplate([
      ...(mac ? [appMenu] : []),
      { label: '&Game', submenu: gameMenu },
      { role: 'editMenu' },
      { label: '&View', submenu: viewMenu },
      ...(mac ? [{ role: 'windowMenu' } as const] : []),
      { label: '&Help', role: 'help', submenu: helpMenu },
    ]),
  )
}
