import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import path from 'node:path'
import { electronPath, PROJECT, type Running } from './launch'
import { button } from './moves'

/** From now on, the question where to save is answered in the system's place. */
export function saveAs({ app }: Pick<Running, 'app'>, file: string) {
  return app.evaluate(({ dialog }, filePath) => {
    dialog.showSaveDialog = async () => ({ canceled: false, filePath })
  }, file)
}

/** Clicks a button that asks where to save, and reads the file. */
export async function saveThrough({ app, page }: Running, name: string, file: string) {
  await saveAs({ app }, file)
  await button(page, name).click()
  await page.getByText(`Saved as ${path.basename(file)}`).waitFor()
  return readFileSync(file, 'utf8')
}

/** Clicks a button that asks for a file, and picks one. */
export async function openThrough({ page }: Running, name: string, file) {
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    button(page, name).click(),
  ])
  await chooser.setFiles(file)
}

/** Keeps the next job on a backup from starting, as if it were a large one. Gives what lets it go. */
export async function holdBackupJob({ app }: Pick<Running, 'app'>) {
  const hold = await app.evaluateHandle(() => {
    const { prototype } = process.getBuiltinModule('node:worker_threads').Worker
    const { postMessage } = prototype
    const { promise, resolve } = Promise.withResolvers()
    prototype.postMessage = function (...args) {
      if (!args[0]?.a?.[0]?.progress) return postMessage.apply(this, args)
      prototype.postMessage = postMessage
      args[0].a[0].progress.share[0] = 0.4
      void promise.then(() => postMessage.apply(this, args))
    }
    return { release: resolve }
  })
  return () => hold.evaluate(({ release }) => release(null))
}

export function clipboardText({ app }: Running) {
  return app.evaluate(({ clipboard }) => clipboard.readText())
}

export function chooseMenuItem({ app }: Running, label: string) {
  return app.evaluate(({ Menu }, label) => {
    const items = Menu.getApplicationMenu().items.flatMap((menu) => menu.submenu.items)
    items.find((item) => item.label === label).click()
  }, label)
}

/** Calls a method of the window in the main process. */
export function onWindow({ app }: Running, method: string, ...args: unknown[]) {
  return app.evaluate(
    ({ BrowserWindow }, [method, args]) => BrowserWindow.getAllWindows()[0][method](...args),
    [method, args],
  )
}

/** Starts the app with nothing attached to it. */
export function spawnApp(folder: string) {
  const args = [PROJECT, `--user-data-dir=${folder}`]
  if (process.getuid?.() === 0) args.push('--no-sandbox')
  return spawn(electronPath(), args, { stdio: 'ignore', timeout: 60_000, killSignal: 9 })
}

export async function runToExit(folder: string) {
  const [code] = await once(spawnApp(folder), 'exit')
  return code
}

/** Sets the main process's calendar, so that no run of the tests straddles midnight. */
export function setDate({ app }, moment) {
  return app.evaluate((_, moment) => {
    globalThis.Date = new Proxy(Date, {
      construct: (Real, args) => new Real(...(args.length > 0 ? args : [moment])),
    })
  }, moment)
}
