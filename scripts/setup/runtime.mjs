import { join } from 'node:path'
import { findCondaRuntime, installCondaRuntime } from './conda-runtime.mjs'
import { findOfficialRuntime, installOfficialRuntime } from './official-runtime.mjs'
import { ROOT } from './project.mjs'
import { say, SetupError } from './report.mjs'

/**
 * The Electron executable that GUESSWORK_RUNTIME asks for, installed if need be.
 * @param {string} [cache] where the fallback is kept
 */
export function ensureRuntime(cache = join(ROOT, '.runtime')) {
  const choice = process.env.GUESSWORK_RUNTIME
  if (choice === 'official') return findOfficialRuntime() ?? installOfficialRuntime()
  if (choice === 'conda-forge') return findCondaRuntime(cache) ?? installCondaRuntime(cache)
  if (choice) {
    throw new SetupError(`GUESSWORK_RUNTIME is "${choice}"; use "official" or "conda-forge".`)
  }
  // A cached fallback comes before a download, so that an offline start waits for nothing.
  return findOfficialRuntime() ?? findCondaRuntime(cache) ?? installEither(cache)
}

/** @param {string} cache */
function installEither(cache) {
  try {
    return installOfficialRuntime()
  } catch (error) {
    if (!(error instanceof SetupError)) throw error
    say(error.message)
    return installCondaRuntime(cache)
  }
}
