import { hasDisplay } from './display.mjs'
import { handOver } from './processes.mjs'
import { SetupError } from './report.mjs'
import { ensureRuntime } from './runtime.mjs'
import { sandboxFlags } from './sandbox.mjs'
import { ensureLibraries } from './system-packages.mjs'

/**
 * Makes Electron ready to start, and names it in ELECTRON_EXEC_PATH for child processes.
 * @param {string} [cache] where the fallback runtime is kept
 */
export function prepareElectron(cache) {
  const executable = ensureRuntime(cache)
  ensureLibraries(executable)
  process.env.ELECTRON_EXEC_PATH = executable
  // Editors built on Electron leak this to their tasks, and it turns Electron into plain Node.
  delete process.env.ELECTRON_RUN_AS_NODE
  return executable
}

/**
 * @param {string} executable
 * @param {string[]} args
 */
export function launchElectron(executable, args) {
  const choosesOwnDisplay = args.some((arg) => arg.startsWith('--ozone-platform='))
  if (!hasDisplay() && !choosesOwnDisplay) {
    throw new SetupError('There is no screen to open a window on: DISPLAY is not set.')
  }
  return handOver(executable, [...args, ...sandboxFlags(executable)])
}
