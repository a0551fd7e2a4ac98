import { spawnSync } from 'node:child_process'
import { existsSync, readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'
import { say, SetupError } from './report.mjs'

function packageFolder() {
  return dirname(createRequire(import.meta.url).resolve('electron/package.json'))
}

/** Reads Electron's own marker file, because importing the package would start a download. */
export function findOfficialRuntime() {
  const marker = join(packageFolder(), 'path.txt')
  if (!existsSync(marker)) return undefined
  const executable = join(packageFolder(), 'dist', readFileSync(marker, 'utf8'))
  return existsSync(executable) ? executable : undefined
}

export function installOfficialRuntime() {
  say('Downloading Electron.')
  const installer = join(packageFolder(), 'install.js')
  const { stderr } = spawnSync(process.execPath, [installer], { encoding: 'utf8' })
  const executable = findOfficialRuntime()
  if (executable) return executable
  const reason = stderr.match(/^\w*Error\b.*/m)?.[0] ?? stderr.trim()
  throw new SetupError(`The official Electron could not be installed (${reason}).`)
}
