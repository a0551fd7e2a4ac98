// Drives the installed game over Chromium's debugging port. Playwright's own Electron launcher
// needs Node's inspector, which a release has fused off.
import assert from 'node:assert/strict'
import { type ChildProcess, spawn } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { type Browser, chromium, type Page } from '@playwright/test'

export const NOBODY = { uid: 65534, gid: 65534 }
const TIME_LIMIT_MS = 120_000

/** Starts `guesswork` as an ordinary user, hands its window to `play`, and closes it again. */
export async function withInstalledGame(
  home: string,
  play: (page: Page) => Promise<void>,
): Promise<void> {
  // With the fuses set, the inspector flag and both Node variables have no effect.
  const game = spawn('guesswork', ['--remote-debugging-port=0', '--inspect=0'], {
    ...NOBODY,
    cwd: home,
    env: {
      HOME: home,
      PATH: '/usr/bin:/bin',
      DISPLAY: process.env.DISPLAY,
      ELECTRON_RUN_AS_NODE: '1',
      NODE_OPTIONS: '--inspect=0',
    },
    stdio: ['ignore', 'ignore', 'pipe'],
    timeout: TIME_LIMIT_MS,
    killSignal: 'SIGKILL',
  })
  const exited = once(game, 'exit')
  try {
    const browser = await chromium.connectOverCDP(await debuggingAddress(game))
    const [context] = browser.contexts()
    assert(context)
    const page = context.pages()[0] ?? (await context.waitForEvent('page'))
    await page.getByRole('button').first().waitFor()
    await assertSandboxed(browser)
    await play(page)
  } finally {
    game.kill()
    await exited
  }
}

function debuggingAddress(game: ChildProcess): Promise<string> {
  let log = ''
  return new Promise((resolve, reject) => {
    game.on('close', () => reject(new Error(`The game did not start:\n${log}`)))
    game.stderr?.on('data', (chunk) => {
      log += chunk
      if (log.includes('Debugger listening'))
        reject(new Error("Node's inspector is not fused off."))
      const address = log.match(/DevTools listening on (\S+)\n/)?.[1]
      if (address) resolve(address)
    })
  })
}

async function assertSandboxed(browser: Browser): Promise<void> {
  const session = await browser.newBrowserCDPSession()
  const { processInfo } = await session.send('SystemInfo.getProcessInfo')
  const renderers = processInfo.filter(({ type }) => type === 'renderer')
  assert(renderers.length > 0, 'There is no renderer.')
  for (const { id } of renderers) {
    const status = readFileSync(`/proc/${id}/status`, 'utf8')
    assert.match(status, new RegExp(`^Uid:\t${NOBODY.uid}\t`, 'm'))
    assert.match(status, /^Seccomp:\t2$/m, 'The renderer has no system call filter.')
    assert.match(status, /^NSpid:\t\d+\t\d+/m, 'The renderer has no process namespace of its own.')
  }
}

/** Calls the bridge, and returns the value of a successful result. */
export async function call<T>(page: Page, name: string, argument: unknown): Promise<T> {
  const result = await page.evaluate<{ ok: boolean; value: T }>(
    `window.guesswork.${name}(${JSON.stringify(argument)})`,
  )
  assert(result.ok, `${name} failed: ${JSON.stringify(result)}`)
  return result.value
}
