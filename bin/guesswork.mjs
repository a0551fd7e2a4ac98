#!/usr/bin/env node
import { homedir } from 'node:os'
import { join } from 'node:path'
import { launchElectron, prepareElectron } from '../scripts/setup/launch.mjs'
import { readJson, ROOT } from '../scripts/setup/project.mjs'
import { exitWith } from '../scripts/setup/report.mjs'

const { description, version } = readJson('package.json')

const HELP = `Usage: guesswork [options]

${description}.

Options:
  --user-data-dir=DIR  keep scores and settings in DIR
  -v, --version        print the version
  -h, --help           print this help

Other options are passed on to Electron, which is downloaded on the first start.
Set GUESSWORK_RUNTIME to "official" or "conda-forge" to choose where it comes from.`

/** The package's own folder may be read-only, and npm replaces it on every update. */
const CACHE = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'guesswork')

const args = process.argv.slice(2)
if (args.includes('--help') || args.includes('-h')) {
  console.log(HELP)
} else if (args.includes('--version') || args.includes('-v')) {
  console.log(version)
} else {
  await exitWith(async () => launchElectron(prepareElectron(CACHE), [ROOT, ...args]))
}
