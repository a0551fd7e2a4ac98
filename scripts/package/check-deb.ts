// Installs the .deb from dist/, plays it as an ordinary user, reinstalls it and looks for the score.
// Given the .deb of an earlier release, it plays that one and installs the new one over it.
import assert from 'node:assert/strict'
import { spawnSync } from 'node:child_process'
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import type { Page } from '@playwright/test'
import { ensureDisplay } from '../setup/display.mjs'
import { IS_ROOT, runQuietly } from '../setup/processes.mjs'
import { exitWith, say, SetupError } from '../setup/report.mjs'
import { call, NOBODY, withInstalledGame } from './installed-game'
import { DEB, DIST } from './names'

interface Round {
  status: string
  question?: string
}

const [earlier] = process.argv.slice(2)
const BABY = { mode: 'guess-number', level: 'baby' }
const SCREENSHOT = join(DIST, 'installed.png')

function apt(...args: string[]): void {
  runQuietly('apt-get', ['--yes', ...args], { ...process.env, DEBIAN_FRONTEND: 'noninteractive' })
}

function checkFiles(): void {
  assert(existsSync('/usr/share/applications/guesswork.desktop'))
  assert(existsSync('/usr/share/icons/hicolor/scalable/apps/guesswork.svg'))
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

async function winAndSign(page: Page): Promise<void> {
  let round = await call<Round>(page, 'startRound', BABY)
  for (let guess = 1; round.status === 'playing'; guess++) {
    round = await call<Round>(page, 'play', { type: 'guess', text: String(guess) })
  }
  await call(page, 'signScore', 'AB')
}

/** The word guesser thinks in a worker thread, which has to load from inside the archive. */
async function askTheWordGuesser(page: Page): Promise<void> {
  await call(page, 'startRound', { mode: 'think-word', length: 5 })
  const round = await call<Round>(page, 'play', { type: 'positions', positions: [] })
  assert.match(round.question ?? '', /^[a-z]$/)
}

async function findTheScore(page: Page): Promise<void> {
  const { entries } = await call<{ entries: { initials: string }[] }>(page, 'leaderboard', BABY)
  assert.deepEqual(
    entries.map(({ initials }) => initials),
    ['AB'],
  )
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
