import { spawn, type ChildProcess } from 'node:child_process'
import { once } from 'node:events'
import { mkdirSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import { createInterface } from 'node:readline'
import { sandboxFlags } from '../../scripts/setup/sandbox.mjs'
import { electronPath, PROJECT } from '../support/launch'
import { speechEnvironment, startSpeechService } from '../support/speech'

// Orca's log says what it speaks. It is sent to stdout line by line. Keys are not echoed, and a
// page is not read through on opening: neither is the game's doing.
const CUSTOMIZATIONS = `import sys, orca.debug, orca.settings
sys.stdout.reconfigure(line_buffering=True)
orca.debug.debugFile = sys.stdout
orca.debug.debugLevel = orca.debug.LEVEL_INFO
orca.settings.enableKeyEcho = False
orca.settings.sayAllOnLoad = False
`

/** A desktop of its own on the current display: a bus, a window manager, a voice and Orca. */
export async function startDesktop(folder: string) {
  const preferences = path.join(folder, 'orca')
  mkdirSync(preferences)
  writeFileSync(path.join(preferences, 'orca-customizations.py'), CUSTOMIZATIONS)
  // Nothing is inherited that could lead to the bus, the voice or the settings of a real desktop.
  const env: NodeJS.ProcessEnv = {
    PATH: process.env.PATH,
    DISPLAY: process.env.DISPLAY,
    LANG: 'C.UTF-8',
    HOME: folder,
    XDG_RUNTIME_DIR: folder,
    ACCESSIBILITY_ENABLED: '1',
    GSETTINGS_BACKEND: 'memory',
    ...speechEnvironment(folder),
  }
  const running = new Set<ChildProcess>()
  const failed = new AbortController()

  /** Each program leads a process group, so that what it starts in turn ends with it. */
  function start(command: string, ...args: string[]) {
    const child = spawn(command, args, { env, detached: true, stdio: ['ignore', 'pipe', 'pipe'] })
    let errors = ''
    child.stderr.on('data', (text) => (errors += text))
    child.on('error', (error) => failed.abort(error))
    child.on('exit', (code) => {
      if (running.has(child)) failed.abort(new Error(`${command} ended (${code}).\n${errors}`))
    })
    if (child.pid) running.add(child)
    return { child, lines: createInterface(child.stdout) }
  }

  async function end(child: ChildProcess) {
    if (!running.delete(child) || child.exitCode !== null || child.signalCode !== null) return
    process.kill(-child.pid, 'SIGKILL')
    await once(child, 'exit')
  }

  const endAll = () => Promise.all([...running].map(end))
  process.on('exit', endAll)
  const firstLine = async ({ lines }) => (await once(lines, 'line', { signal: failed.signal }))[0]

  const bus = start('dbus-daemon', '--session', '--nofork', '--print-address')
  env.DBUS_SESSION_BUS_ADDRESS = await firstLine(bus)
  await firstLine(start('openbox', '--startup', 'echo ready'))
  const voice = await startSpeechService(folder)

  return {
    /** Aborted, with the reason, when a program ends by itself. */
    failure: failed.signal,
    orcaLog: start('orca', '--user-prefs', preferences).lines,

    /** Opens the game as a player would, with no debugger. Gives the function that ends it. */
    openGame(profile: string) {
      const flags = ['--lang=en-GB', '--force-renderer-accessibility', `--user-data-dir=${profile}`]
      const { child } = start(electronPath(), PROJECT, ...flags, ...sandboxFlags(electronPath()))
      return () => end(child)
    },

    async stop() {
      await endAll()
      await voice.stop()
    },
  }
}

export type Desktop = Awaited<ReturnType<typeof startDesktop>>
