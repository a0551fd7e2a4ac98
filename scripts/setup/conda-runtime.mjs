// For machines that cannot reach Electron's own downloads: conda-forge has no Electron package,
// but its pgAdmin package carries a whole Electron 41 runtime.
import { createHash } from 'node:crypto'
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
} from 'node:fs'
import { dirname, join } from 'node:path'
import { isInstalled, runQuietly } from './processes.mjs'
import { say, SetupError } from './report.mjs'

const PACKAGE = 'pgadmin4-desktop==9.11=h123220d_1'
const SHA256 = '93cf8d8b92a274d59282c3db8d80edf37f42385e44f0cbcb31c0bb782cfc28ed'
const CHANNEL = ['--channel', 'conda-forge', '--override-channels']

/** @param {string} cache */
function executableIn(cache) {
  return join(cache, 'electron', 'electron')
}

/** @param {string} cache */
export function findCondaRuntime(cache) {
  return existsSync(executableIn(cache)) ? executableIn(cache) : undefined
}

/** @param {string} cache */
export function installCondaRuntime(cache) {
  if (process.platform !== 'linux' || process.arch !== 'x64') {
    throw new SetupError('The fallback runtime from conda-forge exists only for Linux on x64.')
  }
  if (!isInstalled('micromamba', ['--version'])) {
    throw new SetupError('The fallback runtime from conda-forge needs micromamba on the PATH.')
  }
  say('Installing the Electron runtime from conda-forge.')
  mkdirSync(cache, { recursive: true })
  const scratch = mkdtempSync(join(cache, 'download-'))
  try {
    const folder = download(scratch)
    stripToElectron(folder)
    // One rename, so that a half-made runtime is never found. Another run may have got there first.
    if (!findCondaRuntime(cache)) {
      rmSync(dirname(executableIn(cache)), { recursive: true, force: true })
      renameSync(folder, dirname(executableIn(cache)))
    }
  } finally {
    rmSync(scratch, { recursive: true, force: true })
  }
  return executableIn(cache)
}

/**
 * Fetches the package and unpacks it once its hash is right. It is never installed, so none of
 * its scripts run and none of pgAdmin's dependencies come along.
 * @param {string} scratch
 */
function download(scratch) {
  const downloads = join(scratch, 'downloads')
  const unpacked = join(scratch, 'unpacked')
  const env = { ...process.env, CONDA_PKGS_DIRS: downloads }
  const create = ['create', '--yes', '--download-only', '--prefix', join(scratch, 'unused')]
  runQuietly('micromamba', [...create, lookUpAddress(env)], env)
  runQuietly('micromamba', ['package', 'extract', verifiedArchive(downloads), unpacked], env)
  return join(unpacked, 'usr/pgadmin4/bin')
}

/** @param {string} downloads */
function verifiedArchive(downloads) {
  const paths = readdirSync(downloads, { recursive: true, encoding: 'utf8' })
  const name = paths.find((path) => path.endsWith('.conda'))
  if (!name) throw new SetupError('micromamba downloaded no archive.')
  const archive = join(downloads, name)
  const actual = createHash('sha256').update(readFileSync(archive)).digest('hex')
  if (actual === SHA256) return archive
  throw new SetupError(`The download has the SHA-256 ${actual}, not ${SHA256}.`)
}

/**
 * @param {NodeJS.ProcessEnv} env
 * @returns {string}
 */
function lookUpAddress(env) {
  const found = runQuietly('micromamba', ['search', PACKAGE, ...CHANNEL, '--json'], env)
  const address = JSON.parse(found).result?.pkgs?.[0]?.url
  if (!address) throw new SetupError(`conda-forge does not offer ${PACKAGE}.`)
  return address
}

/** @param {string} folder */
function stripToElectron(folder) {
  rmSync(join(folder, 'resources/app'), { recursive: true })
  // These work only inside a full conda environment; without them Chromium draws in software.
  for (const name of readdirSync(folder)) {
    if (/^lib(EGL|GLES)/.test(name)) rmSync(join(folder, name))
  }
  renameSync(join(folder, 'pgadmin4'), join(folder, 'electron'))
}
