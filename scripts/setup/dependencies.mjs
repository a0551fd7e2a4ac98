import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { runStep } from './processes.mjs'
import { readJson, ROOT } from './project.mjs'
import { say } from './report.mjs'

/** @typedef {Record<string, { version?: string, optional?: boolean, bin?: Record<string, string> }>} Packages */

/** npm writes this record last, so an interrupted install leaves none. */
const INSTALLED = 'node_modules/.package-lock.json'

/**
 * Compares versions, since a checkout gives file times no meaning.
 * @param {Packages} locked
 * @param {Packages} installed
 */
export function matchesLockfile(locked, installed) {
  return Object.entries(locked).every(([path, { version, optional }]) => {
    const isProject = path === ''
    const isForAnotherPlatform = optional && !installed[path]
    return isProject || isForAnotherPlatform || installed[path]?.version === version
  })
}

export function ensureDependencies() {
  if (!existsSync(join(ROOT, INSTALLED))) {
    install('ci')
  } else if (
    !matchesLockfile(readJson('package-lock.json').packages, readJson(INSTALLED).packages)
  ) {
    install('install --no-save')
  }
}

/** @param {string} subcommand */
function install(subcommand) {
  say('Installing dependencies.')
  // No dependency needs its install script, and our own `prepare` would lead back here.
  // The rest overrides what an outer `npm install --global` or `npm pack --dry-run` hands down.
  const flags = '--ignore-scripts --include=dev --global=false --dry-run=false --loglevel=error'
  // On Windows npm is a batch file, which only a shell can start.
  runStep(`npm ${subcommand} ${flags}`, [], { cwd: ROOT, shell: true })
}

/**
 * The script behind a dependency's command. Run directly, it needs no shell on Windows,
 * so arguments arrive as they were typed.
 * @param {string} command
 */
export function findTool(command) {
  /** @type {Packages} */
  const installed = readJson(INSTALLED).packages
  for (const [path, { bin }] of Object.entries(installed)) {
    const isTopLevel = path.lastIndexOf('node_modules/') === 0
    if (isTopLevel && bin?.[command]) return join(ROOT, path, bin[command])
  }
  return undefined
}
