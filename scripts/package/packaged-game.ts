// Drives a packaged game over Chromium's debugging port. Playwright's own Electron launcher
// needs Node's inspector, which a release has fused off.
import assert from 'node:assert/strict'
import { type ChildProcess, spawn, type SpawnOptions } from 'node:child_process'
import { once } from 'node:events'
import { type Browser, chromium, type Page } from '@playwright/test'

const TIME_LIMIT_MS = 120_000
const BABY = { mode: 'guess-number', level: 'baby' }

export interface Launch extends Pick<SpawnOptions, 'uid' | 'gid' | 'cwd' | 'env'> {
  executable: string
  flags?: string[]
}

/** Starts the game, hands its window to `play`, and closes it again. */
export async function withPackagedGame<T>(
  { executable, flags = [], env = process.env, ...user }: Launch,
  play: (page: Page, browser: Browser) => Promise<T>,
): Promise<T> {
  // With the fuses set, the inspector flag and both Node variables have no effect.
  const game = spawn(executable, [...flags, '--remote-debugging-port=0', '--inspect=0'], {
    ...user,
    env: { ...env, ELECTRON_RUN_AS_NODE: '1', NODE_OPTIONS: '--inspect=0' },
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
    return await play(page, browser)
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
      const address = log.match(/DevTools listening on (\S+)\s/)?.[1]
      if (address) resolve(address)
    })
  })
}

/** Calls the bridge, and returns the value of a successful result. */
async function call<T>(page: Page, name: string, argument: unknown): Promise<T> {
  const result = await page.evaluate<{ ok: boolean; value: T }>(
    `window.guesswork.${name}(${JSON.stringify(argument)})`,
  )
  assert(result.ok, `${name} failed: ${JSON.stringify(result)}`)
  return result.value
}

interface Round {
  status: string
  question?: string
}

export async function winAndSign(page: Page): Promise<void> {
  let round = await call<Round>(page, 'startRound', BABY)
  for (let guess = 1; round.status === 'playing'; guess++) {
    round = await call<Round>(page, 'play', { type: 'guess', text: String(guess) })
  }
  await call(page, 'signScore', 'AB')
}

export async function findTheScore(page: Page): Promise<void> {
  const { entries } = await call<{ entries: { initials: string }[] }>(page, 'leaderboard', BABY)
  assert.deepEqual(
    entries.map(({ initials }) => initials),
    ['AB'],
  )
}

/** The word guesser thinks in a worker thread, which has to load from inside the archive. */
export async function askTheWordGuesser(page: Page): Promise<void> {
  await call(page, 'startRound', { mode: 'think-word', length: 5 })
  const round = await call<Round>(page, 'play', { type: 'positions', positions: [] })
  assert.match(round.question ?? '', /^[a-z]$/)
}
