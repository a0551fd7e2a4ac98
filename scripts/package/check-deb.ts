// Installs the .deb from dist/, plays it as an ordinary user, reinstalls it and looks for the score.
// Given the .deb of an earlier release, it plays that one and installs the new one over it.
import assert from 'node:assert/strict'
import { spawnSync } from 'node:child_process'
import { chownSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import type { Browser, Page } from '@playwright/test'
import { ensureDisplay } from '../setup/display.mjs'
import { IS_ROOT, runQuietly } from '../setup/processes.mjs'
import { exitWith, say, SetupError } from '../setup/report.mjs'
import { DEB, DIST } from './names'
import { askTheWordGuesser, findTheScore, winAndSign, withPackagedGame } from './packaged-game'

const [earlier] = process.argv.slice(2)
const NOBODY = { uid: 65534, gid: 65534 }
const SCREENSHOT = join(DIST, 'installed.png')

function apt(...args: string[]): void {
  runQuietly('apt-get', ['--yes', ...args], { ...process.env, DEBIAN_FRONTEND: 'noninteractive' })
}

function checkFiles(): void {
  assert(existsSync('/usr/share/applications/guesswork.desktop'))
  assert(existsSync('/usr/share/icons/hicolor/scalable/apps/guesswork.svg'))
  assert.match(readFileSync('/usr/share/doc/guesswork/copyright', 'utf8'), /own licences/)
  const locales = readdirSync('/usr/lib/guesswork/locales')
  for (const spoken of ['en-GB', 'en-US', 'es-419', 'pt-BR', 'ru']) {
    assert(locales.includes(`${spoken}.pak`), `The locale ${spoken} is missing.`)
  }
  assert(!locales.includes('ja.pak'), 'The locales that the game does not speak were kept.')
  assert.deepEqual(readdirSync('/usr/lib/guesswork/resources').sort(), [
    'LICENSE',
    'THIRD-PARTY-NOTICES.md',
    'app.asar',
  ])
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

/** Plays the installed game as an ordinary user. */
function withInstalledGame(home: string, play: (page: Page) => Promise<void>): Promise<void> {
  const env = { HOME: home, PATH: '/usr/bin:/bin', DISPLAY: process.env.DISPLAY }
  const launch = { executable: 'guesswork', ...NOBODY, cwd: home, env }
  return withPackagedGame(launch, async (page, browser) => {
    await assertSandboxed(browser)
    await play(page)
  })
}

await exitWith(async () => {
  if (!IS_ROOT) throw new SetupError('This check installs a package, so it has to run as root.')
  if (!existsSync(DEB)) throw new SetupError(`There is no ${DEB}. Run: npm run package`)
  if (spawnSync('dpkg', ['--status', 'guesswork']).status === 0) {
    throw new SetupError('Guesswork is already installed, and this check would remove it.')
  }
  // The test's user may not draw on anyone's real screen.
  delete process.env.DISPLAY
  delete process.env.WAYLAND_DISPLAY
  await ensureDisplay()

  const home = mkdtempSync(join(tmpdir(), 'guesswork-home-'))
  chownSync(home, NOBODY.uid, NOBODY.gid)
  try {
    apt('install', earlier ? resolve(earlier) : DEB)
    await withInstalledGame(home, winAndSign)
    if (!earlier) apt('purge', 'guesswork')
    apt('install', DEB)
    checkFiles()
    await withInstalledGame(home, async (page) => {
      await page.screenshot({ path: SCREENSHOT })
      await findTheScore(page)
      await askTheWordGuesser(page)
    })
  } finally {
    rmSync(home, { recursive: true, maxRetries: 5 })
    runQuietly('dpkg', ['--purge', 'guesswork'])
  }
  say(`The .deb runs sandboxed and keeps its scores. Its first screen is in ${SCREENSHOT}.`)
  return 0
})
