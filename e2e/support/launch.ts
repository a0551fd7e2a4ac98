import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import path from 'node:path'
import { _electron, type ElectronApplication, type Page } from '@playwright/test'
import { speechEnvironment } from './speech'

export const PROJECT = path.join(import.meta.dirname, '../..')

export interface Running {
  app: ElectronApplication
  page: Page
  /** Of the main process. On Windows, Playwright's own child is only a shell around it. */
  pid: number
  /** Calls the bridge, and gives the whole result. */
  ask(name: string, ...args: unknown[]): ReturnType<Page['evaluate']>
  /** Calls the bridge, and throws if it refuses. */
  call(name: string, ...args: unknown[]): ReturnType<Page['evaluate']>
}

export function electronPath() {
  const executable = process.env.ELECTRON_EXEC_PATH
  if (!executable) throw new Error('Run this through its npm script, which sets Electron up.')
  return executable
}

export function scratchFolder() {
  return mkdtempSync(path.join(tmpdir(), 'guesswork-'))
}

/**
 * Chromium's child processes may hold files, or write new ones, for a moment after the app has gone.
 * Node's own retries do not list the folder again, so they never find a new one.
 */
export function removeFolder(folder, listings = 10) {
  try {
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 })
  } catch (error) {
    if (listings === 1) throw error
    removeFolder(folder, listings - 1)
  }
}

export async function launch(
  folder,
  { args = [], env = {}, project = PROJECT } = {},
): Promise<Running> {
  const app = await _electron.launch({
    executablePath: electronPath(),
    // The tests read British English, whatever the system speaks. A later --lang wins.
    args: [project, `--user-data-dir=${folder}`, '--lang=en-GB', ...args],
    env: { ...process.env, ...speechEnvironment(folder), ...env },
    colorScheme: null,
  })
  const page = await app.firstWindow()
  await page.locator('main:not(:has([aria-busy=true]))').waitFor()
  // A control that never comes is then named, long before the whole test runs out of time.
  page.setDefaultTimeout(20_000)
  // A test that ends with something unsaved quits without saving, which is the choice before Cancel.
  await app.evaluate(({ dialog }) => {
    dialog.showMessageBox = async (_, { cancelId }) => ({ response: cancelId - 1 })
  })
  const ask = (name, ...args) =>
    page.evaluate(([name, args]) => window.guesswork[name](...args), [name, args])
  const call = async (name, ...args) => {
    const result = await ask(name, ...args)
    if (!result.ok) throw new Error(`${name} was refused: ${result.error.message}`)
    return result.value
  }
  return { app, page, pid: await app.evaluate(() => process.pid), ask, call }
}

export async function resize({ app, page }: Running, width, height) {
  await app.evaluate(
    ({ BrowserWindow }, size) => BrowserWindow.getAllWindows()[0].setContentSize(...size),
    [width, height],
  )
  await page.waitForFunction((width) => outerWidth >= width && outerWidth < width + 40, width)
}

export function kill({ app, pid }: Running) {
  const closed = app.waitForEvent('close')
  process.kill(pid, 'SIGKILL')
  return closed
}
