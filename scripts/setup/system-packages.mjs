import { spawnSync } from 'node:child_process'
import { IS_ROOT, isInstalled, runStep } from './processes.mjs'
import { say, SetupError } from './report.mjs'

/** Debian 13 and Ubuntu 24.04 added `t64` to some names. */
export const ELECTRON_LIBRARIES = [
  'libgtk-3-0t64 | libgtk-3-0',
  'libasound2t64 | libasound2',
  'libnss3',
  'libgbm1',
]

/** What gives Linux a voice. The game plays without them. */
export const SPEECH_PACKAGES = ['speech-dispatcher', 'speech-dispatcher-espeak-ng', 'espeak-ng']

/** Orca, a desktop for it to run on, and a hand to press the keys. */
const SCREEN_READER_PACKAGES = [
  'orca',
  'at-spi2-core',
  'dbus',
  'procps',
  'openbox',
  'xdotool',
  'xvfb',
]

/**
 * Installs Debian packages as root, and tells anyone else the command.
 * @param {string} missing what is lacking, for the message
 * @param {string[]} packages in the syntax of a Depends field
 */
export function installSystemPackages(missing, packages) {
  const wanted = packages.join(', ')
  if (!IS_ROOT || !isInstalled('apt-get', ['--version'])) {
    throw new SetupError(
      `This system lacks ${missing}. On Debian or Ubuntu, run:\n` +
        `  sudo apt-get update && sudo apt-get satisfy '${wanted}'`,
    )
  }
  say(`Installing ${missing}.`)
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' }
  runStep('apt-get', ['update', '-qq'], { env })
  runStep('apt-get', ['satisfy', '-qq', '--no-install-recommends', wanted], { env })
}

/** @param {string} executable */
export function ensureLibraries(executable) {
  if (process.platform !== 'linux') return
  const { stdout } = spawnSync('ldd', [executable], { encoding: 'utf8' })
  const missing = new Set(stdout?.match(/\S+(?= => not found)/g))
  if (missing.size > 0) installSystemPackages([...missing].join(', '), ELECTRON_LIBRARIES)
}

export function ensureScreenReader() {
  if (process.platform !== 'linux') throw new SetupError('Orca runs only on Linux.')
  ensureSpeech()
  const programs = ['orca', 'dbus-daemon', 'openbox', 'xdotool', 'Xvfb']
  const missing = programs.filter((name) => !isInstalled(name, ['--version']))
  if (missing.length > 0) installSystemPackages(missing.join(', '), SCREEN_READER_PACKAGES)
}

export function ensureSpeech() {
  const found = ['speech-dispatcher', 'espeak-ng'].every((name) => isInstalled(name, ['--version']))
  if (!found) installSystemPackages('a voice', SPEECH_PACKAGES)
}
