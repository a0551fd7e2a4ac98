import {
  Menu,
  type BrowserWindow,
  type ContextMenuParams,
  type MenuItemConstructorOptions as Item,
} from 'electron'
import type { Translator } from '#catalogue/translator'
import type { Destination } from '#contract/app'
import { ZOOM_LIMITS } from '#contract/settings'
import { settingsOf, translatorOf } from '../app/players/settings'
import { changeSettings } from '../app/snapshot'
import type { World } from '../app/world'

const LINE: Item = { type: 'separator' }

type Role =
  | 'services'
  | 'hide'
  | 'hideOthers'
  | 'unhide'
  | 'quit'
  | 'close'
  | 'minimize'
  | 'front'
  | 'undo'
  | 'redo'
  | 'cut'
  | 'copy'
  | 'paste'
  | 'selectAll'
  | 'togglefullscreen'

/** Electron's own labels are English whatever the language. */
function roles({ t }: Translator, ...names: Role[]): Item[] {
  return names.map((role) => ({ role, label: t(`app-menu.${role}`) }))
}

/** A right click offers what can be done with the field or the selected text under it. */
export function offerContextMenu(world: World, window: BrowserWindow): void {
  const popUp = async ({ isEditable, editFlags }: ContextMenuParams): Promise<void> => {
    if (!isEditable && !editFlags.canCopy) return
    const translator = await translatorOf(world)
    const item = (role: Role, enabled: boolean): Item[] =>
      roles(translator, role).map((each) => ({ ...each, enabled }))
    const copy = item('copy', editFlags.canCopy)
    const editing = [
      ...item('undo', editFlags.canUndo),
      LINE,
      ...item('cut', editFlags.canCut),
      ...copy,
      ...item('paste', editFlags.canPaste),
      LINE,
      ...item('selectAll', editFlags.canSelectAll),
    ]
    Menu.buildFromTemplate(isEditable ? editing : copy).popup({ window })
  }
  window.webContents.on('context-menu', (_event, clicked) => void popUp(clicked))
}

/** No steps means the actual size. */
function zoomBy(world: World, steps: number): void {
  const wanted = steps === 0 ? 1 : settingsOf(world.profile).zoom + steps * ZOOM_LIMITS.step
  changeSettings(world, { zoom: Math.max(ZOOM_LIMITS.min, Math.min(ZOOM_LIMITS.max, wanted)) })
}

let installed: Translator | undefined

/** Builds the menu bar, unless it is in that language already. */
export function installMenu(world: World, translator: Translator): void {
  if (installed === translator) return
  installed = translator
  const { t } = translator
  const mac = process.platform === 'darwin'
  const go = (to: Destination, accelerator?: string): Item => ({
    label: t(`app-menu.${to}`),
    accelerator,
    click: () => world.emit({ type: 'go', to }),
  })
  const zoom = (label: string, accelerator: string, steps: number): Item => ({
    label,
    accelerator,
    click: () => void world.inTurn(() => zoomBy(world, steps)),
  })
  const settings = go('settings', 'CmdOrCtrl+,')
  const quit: Item = { role: 'quit', label: t('app-menu.quit'), accelerator: 'CmdOrCtrl+Q' }

  const appMenu: Item[] = [
    ...[go('about'), LINE, settings, LINE, ...roles(translator, 'services'), LINE],
    ...[...roles(translator, 'hide', 'hideOthers', 'unhide'), LINE, quit],
  ]
  const gameMenu: Item[] = [
    go('start', 'CmdOrCtrl+N'),
    go('leaderboard', 'CmdOrCtrl+L'),
    go('statistics'),
    go('lists'),
    LINE,
    ...(mac ? roles(translator, 'close') : [settings, LINE, quit]),
  ]
  const editMenu = [
    ...roles(translator, 'undo', 'redo'),
    LINE,
    ...roles(translator, 'cut', 'copy', 'paste', 'selectAll'),
  ]
  const viewMenu: Item[] = [
    zoom(t('app-menu.zoom-in'), 'CmdOrCtrl+Plus', 1),
    // On most keyboards the plus sign needs Shift, and people leave it out.
    { ...zoom(t('app-menu.zoom-in'), 'CmdOrCtrl+=', 1), visible: false },
    zoom(t('app-menu.zoom-out'), 'CmdOrCtrl+-', -1),
    zoom(t('app-menu.actual-size'), 'CmdOrCtrl+0', 0),
    LINE,
    ...roles(translator, 'togglefullscreen'),
    ...(import.meta.env.DEV ? [{ role: 'toggleDevTools' } as const] : []),
  ]
  const windowMenu: Item = {
    role: 'window',
    label: t('app-menu.window'),
    submenu: roles(translator, 'minimize', 'front'),
  }
  const helpMenu = [go('rules', 'F1'), go('shortcuts'), ...(mac ? [] : [go('about')])]

  Menu.setApplicationMenu(
    Menu.buildFromTemplate([
      ...(mac ? [{ role: 'appMenu', submenu: appMenu } as const] : []),
      { label: t('app-menu.game'), submenu: gameMenu },
      { label: t('app-menu.edit'), submenu: editMenu },
      { label: t('app-menu.view'), submenu: viewMenu },
      ...(mac ? [windowMenu] : []),
      { label: t('app-menu.help'), role: 'help', submenu: helpMenu },
    ]),
  )
}
