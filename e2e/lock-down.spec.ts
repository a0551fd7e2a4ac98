import { once } from 'node:events'
import { existsSync } from 'node:fs'
import { createServer } from 'node:http'
import path from 'node:path'
import { expect, test as base } from './support/fixture'
import { PROJECT } from './support/launch'

const test = base.extend({
  /** Stands for the web. Nothing but the test's own first request may reach it. */
  // eslint-disable-next-line no-empty-pattern -- Playwright reads dependencies from the pattern.
  async web({}, use) {
    const requests = []
    const server = createServer((request, response) => {
      requests.push(request.url)
      response.end()
    })
    await once(server.listen(0, '127.0.0.1'), 'listening')
    const url = `http://127.0.0.1:${server.address().port}/`
    await use(url)
    await fetch(`${url}control`)
    server.close()
    server.closeAllConnections()
    expect(requests).toEqual(['/control'])
  },
})

/** Takes the violations that a test has caused on purpose off the list of faults. */
async function expectViolations(faults, directives) {
  for (const directive of directives) await expect.poll(() => faults.join()).toContain(directive)
  faults.length = 0
}

test('the page is sandboxed, isolated, and without Node or DevTools', async ({ game, page }) => {
  const { preferences, devTools, roles } = await game.app.evaluate(({ Menu, webContents }) => {
    const [contents] = webContents.getAllWebContents()
    contents.openDevTools()
    const items = Menu.getApplicationMenu().items.flatMap((menu) => menu.submenu.items)
    return {
      preferences: contents.getLastWebPreferences(),
      devTools: contents.devToolsWebContents,
      roles: items.map(({ role }) => role).join(),
    }
  })
  expect(preferences).toMatchObject({
    sandbox: true,
    contextIsolation: true,
    nodeIntegration: false,
    webSecurity: true,
    webviewTag: false,
  })
  expect(devTools).toBeFalsy()
  expect(roles).not.toMatch(/devtools|reload/i)
  expect(page.url()).toBe('guesswork://app/')
  const names = ['require', 'process', 'Buffer', 'module', 'global', 'ipcRenderer', 'guesswork']
  const found = await page.evaluate((names) => names.filter((name) => name in window), names)
  expect(found).toEqual(['guesswork'])
})

test('the CSP blocks inline script and eval', async ({ page, faults }) => {
  const ran = await page.evaluate(async () => {
    const script = document.createElement('script')
    script.textContent = 'window.inlineRan = true'
    document.head.append(script)
    // The debugger's own call is exempt from the policy, but a later task is not.
    await new Promise((resolve) => setTimeout(resolve))
    try {
      return { inline: 'inlineRan' in window, eval: eval('true') }
    } catch (error) {
      return { inline: 'inlineRan' in window, eval: error.name }
    }
  })
  expect(ran).toEqual({ inline: false, eval: 'EvalError' })
  await expectViolations(faults, ['inline script'])
})

test('the page can load nothing from the web', async ({ page, web, faults }) => {
  const outcomes = await page.evaluate(async (url) => {
    const image = Object.assign(new Image(), { src: url })
    const tries = await Promise.allSettled([
      fetch(url, { mode: 'no-cors' }),
      image.decode(),
      import(url),
    ])
    return tries.map(({ status }) => status)
  }, web)
  expect(outcomes).toEqual(['rejected', 'rejected', 'rejected'])
  await expectViolations(faults, ['connect-src', 'img-src', 'script-src'])
})

test('the page can neither navigate nor open a window', async ({ game, page, web }) => {
  expect(await page.evaluate((url) => window.open(url), web)).toBeNull()
  const outcome = await game.app.evaluate(async ({ webContents }, url) => {
    const [contents] = webContents.getAllWebContents()
    const asked = new Promise((resolve) => contents.once('will-navigate', resolve))
    await contents.executeJavaScript(`location.href = ${JSON.stringify(url)}`)
    const { defaultPrevented } = await asked
    return { defaultPrevented, urls: webContents.getAllWebContents().map((each) => each.getURL()) }
  }, web)
  expect(outcome).toEqual({ defaultPrevented: true, urls: ['guesswork://app/'] })
})

test('no permission is granted', async ({ page }) => {
  const states = await page.evaluate(async () => {
    const names = ['geolocation', 'camera', 'microphone', 'clipboard-read']
    const queried = await Promise.all(names.map((name) => navigator.permissions.query({ name })))
    return [await Notification.requestPermission(), ...queried.map(({ state }) => state)]
  })
  expect(states).toEqual(Array(5).fill('denied'))
})

test('the protocol serves the page’s own files and no others', async ({ game }) => {
  const statusOf = (name) =>
    game.app.evaluate(
      async ({ net }, url) => (await net.fetch(url)).status,
      `guesswork://app/${name}`,
    )
  expect(await statusOf('')).toBe(200)
  // A script that really exists, two folders above the page.
  expect(existsSync(path.join(PROJECT, 'eslint.config.js'))).toBe(true)
  for (const name of [
    '../../eslint.config.js',
    '%2e%2e/%2e%2e/eslint.config.js',
    '..%2f..%2feslint.config.js',
    'assets/../../../eslint.config.js',
    'assets/..%2f..%2f..%2feslint.config.js',
    'assets/..%5c..%5c..%5ceslint.config.js',
    'assets/%252e%252e/%252e%252e/%252e%252e/eslint.config.js',
    'assets/index.js%00.css',
  ]) {
    expect(await statusOf(name), name).toBe(404)
  }
})
