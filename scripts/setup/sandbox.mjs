import { spawnSync } from 'node:child_process'
import { statSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { IS_ROOT } from './processes.mjs'
import { SetupError } from './report.mjs'

const SETUID = 0o4000

/**
 * Chromium refuses to sandbox root. Everyone else keeps the sandbox, which on Linux needs
 * user namespaces or, where those are restricted (Ubuntu 24.04), a helper owned by root.
 * @param {string} executable
 */
export function sandboxFlags(executable) {
  if (IS_ROOT) return ['--no-sandbox']
  if (process.platform !== 'linux') return []
  const helper = join(dirname(executable), 'chrome-sandbox')
  if (isSetuidRoot(helper) || !userNamespacesAreRefused()) return []
  throw new SetupError(
    "This system restricts user namespaces, so Chromium's sandbox needs its helper. Run once:\n" +
      `  sudo chown root '${helper}' && sudo chmod 4755 '${helper}'`,
  )
}

/** @param {string} path */
function isSetuidRoot(path) {
  const { uid, mode } = statSync(path)
  return uid === 0 && (mode & SETUID) !== 0
}

function userNamespacesAreRefused() {
  const { status, error } = spawnSync('unshare', ['--user', '--map-root-user', 'true'])
  return !error && status !== 0
}
