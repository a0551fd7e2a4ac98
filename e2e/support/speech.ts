import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import { expect, type Page } from '@playwright/test'

/** Points the app at one socket in the test's folder, and keeps it from starting a service. */
export function speechEnvironment(folder: string) {
  return {
    SPEECHD_ADDRESS: `unix_socket:${path.join(folder, 'speech.sock')}`,
    SPEECHD_CMD: '/bin/false',
  }
}

/** The real speech-dispatcher with eSpeak, for this test alone and playing to no speaker. */
export async function startSpeechService(folder: string) {
  const home = path.join(folder, 'speech')
  const socket = path.join(folder, 'speech.sock')
  mkdirSync(home)
  writeFileSync(path.join(home, '.libao'), 'default_driver=null\n')
  writeFileSync(
    path.join(home, 'speechd.conf'),
    'AudioOutputMethod "libao"\n' +
      'AddModule "espeak-ng" "sd_espeak-ng" "/etc/speech-dispatcher/modules/espeak-ng.conf"\n',
  )
  const options = { C: home, L: home, S: socket, P: path.join(home, 'pid'), l: '5', t: '0' }
  const service = spawn(
    'speech-dispatcher',
    ['--run-single', ...Object.entries(options).flatMap(([flag, value]) => [`-${flag}`, value])],
    { stdio: 'ignore', env: { ...process.env, HOME: home, XDG_RUNTIME_DIR: home } },
  )
  await expect.poll(() => existsSync(socket)).toBe(true)
  return {
    log: () => readFileSync(path.join(home, 'speech-dispatcher.log'), 'utf8'),
    /** As a service does whose sound card is missing. */
    stall: () => service.kill('SIGSTOP'),
    async stop() {
      service.kill('SIGCONT')
      service.kill()
      await once(service, 'exit')
    },
  }
}

/** Notes what the system really begins to say, as "language: text". Each look empties the notes. */
export async function listenTo(page: Page) {
  await page.evaluate(() => {
    const speak = SpeechSynthesis.prototype.speak
    const ear = { heard: [], unfinished: 0 }
    Object.assign(window, { ear })
    SpeechSynthesis.prototype.speak = function (line) {
      ear.unfinished++
      line.onstart = () => ear.heard.push(`${line.voice.lang.slice(0, 2)}: ${line.text.trim()}`)
      line.onend = line.onerror = () => ear.unfinished--
      speak.call(this, line)
    }
  })
  /** Waits for these lines to be said, and for nothing else to follow. */
  return async function hears(...lines: string[]) {
    await expect
      .poll(() => page.evaluate('ear.unfinished === 0 && ear.heard'), { timeout: 40_000 })
      .toEqual(lines)
    await page.evaluate('ear.heard.length = 0')
  }
}
