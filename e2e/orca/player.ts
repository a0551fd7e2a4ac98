import { execFileSync } from 'node:child_process'
import { writeFileSync } from 'node:fs'
import { test as base, expect } from '@playwright/test'
import { startVirtualDisplay } from '../../scripts/setup/display.mjs'
import { removeFolder, scratchFolder } from '../support/launch'
import { startDesktop, type Desktop } from './desktop'

const PATIENCE_MS = 30_000
const MOST_TABS = 60
const SPEECH = /SPEECH OUTPUT: '(.*?)'(?: voice=\w+)? ?(?:\{.*|None)?$/
const CONTROL = /.* (push button|toggle button|radio button|check box|switch|combo box|entry)\b.*/

/** Someone who cannot see the screen: they press keys, and know only what Orca says. */
class Player {
  /** Keys and speech, to be shown when a test fails. */
  transcript: string[] = []
  /** What has been said since the last key. */
  heard: string[] = []
  /** All that Orca has logged. */
  log: string[] = []
  #failure: AbortSignal

  constructor({ orcaLog, failure }: Desktop) {
    this.#failure = failure
    orcaLog.on('line', (line) => {
      this.log.push(line)
      const text = SPEECH.exec(line)?.[1]
      if (text === undefined) return
      this.heard.push(text.trim())
      this.transcript.push(`    ${text}`)
    })
  }

  /** Takes xdotool's names for keys. */
  press(...keys: (string | number)[]) {
    this.heard = []
    this.transcript.push(keys.join(' '))
    execFileSync('xdotool', ['key', ...keys.map(String)])
  }

  enter(text: string | number) {
    this.press(...String(text), 'Return')
  }

  /** Waits until Orca has said this since the last key. */
  async hear(pattern: RegExp) {
    const find = () => this.heard.map((text) => pattern.exec(text)).find(Boolean)
    const isSettled = () => Boolean(find()) || this.#failure.aborted
    const patience = { timeout: PATIENCE_MS, intervals: [25] }
    await expect
      .poll(isSettled, patience)
      .toBe(true)
      .catch(() => undefined)
    this.#failure.throwIfAborted()
    return find() ?? this.#fail(`Orca never said ${pattern}.`)
  }

  #fail(reason: string): never {
    throw new Error([reason, ...this.transcript.slice(-30)].join('\n'))
  }

  /** Tabs to a control, and presses Enter there. */
  async choose(name: RegExp, key = 'Tab') {
    for (let tabs = 0; tabs < MOST_TABS; tabs++) {
      this.press(key)
      const [control] = await this.hear(CONTROL)
      if (name.test(control)) return this.press('Return')
    }
    this.#fail(`Tab never came to ${name}.`)
  }
}

export type { Player }

export const test = base.extend<{ player: Player }, { desktop: Desktop; listener: Player }>({
  desktop: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads dependencies from the pattern.
    async ({}, use) => {
      // Never the user's own screen, where the keys could go to any window.
      await startVirtualDisplay()
      const folder = scratchFolder()
      const desktop = await startDesktop(folder)
      await use(desktop)
      await desktop.stop()
      removeFolder(folder)
    },
    { scope: 'worker' },
  ],

  listener: [
    async ({ desktop }, use) => {
      const player = new Player(desktop)
      await player.hear(/^Screen reader on/)
      await use(player)
    },
    { scope: 'worker' },
  ],

  /** At the menu of a new profile. */
  async player({ desktop, listener: player }, use) {
    const profile = scratchFolder()
    player.heard = []
    player.transcript = []
    player.log = []
    const quit = desktop.openGame(profile)
    try {
      await player.hear(/^Start push button|^Main menu/)
      await use(player)
    } finally {
      await quit()
      removeFolder(profile)
      writeFileSync(base.info().outputPath('orca.log'), player.log.join('\n'))
      writeFileSync(base.info().outputPath('transcript.txt'), player.transcript.join('\n'))
    }
  },
})
