import { spawn, spawnSync } from 'node:child_process'
import { constants } from 'node:os'
import { SetupError } from './report.mjs'

export const IS_ROOT = process.getuid?.() === 0

/**
 * @param {string} command
 * @param {string[]} args that make it exit at once
 */
export function isInstalled(command, args) {
  return spawnSync(command, args, { stdio: 'ignore' }).error === undefined
}

/**
 * Runs one step of the set-up, showing its output on stderr.
 * @param {string} command
 * @param {string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 */
export function runStep(command, args, options) {
  const { status, error } = spawnSync(command, args, { stdio: ['ignore', 2, 2], ...options })
  if (status !== 0) {
    throw new SetupError(`${command} failed (${error?.message ?? `exit code ${status}`}).`)
  }
}

/**
 * Returns what a command prints, and shows it only if the command fails.
 * @param {string} command
 * @param {string[]} args
 * @param {NodeJS.ProcessEnv} [env]
 */
export function runQuietly(command, args, env) {
  const { status, error, stdout, stderr } = spawnSync(command, args, { encoding: 'utf8', env })
  if (status !== 0) throw new SetupError(`${command} failed.\n${error?.message ?? stdout + stderr}`)
  return stdout
}

/**
 * Runs a command as if it were this process: same terminal, same signals, same exit code.
 * @param {string} command
 * @param {string[]} args
 * @returns {Promise<number>}
 */
export function handOver(command, args) {
  const child = spawn(command, args, { stdio: 'inherit' })
  for (const signal of /** @type {const} */ (['SIGINT', 'SIGTERM'])) {
    process.on(signal, () => child.kill(signal))
  }
  return new Promise((resolve, reject) => {
    child.on('error', (error) => reject(new SetupError(`Cannot run ${command}: ${error.message}`)))
    child.on('exit', (code, signal) =>
      resolve(signal ? 128 + constants.signals[signal] : (code ?? 1)),
    )
  })
}
