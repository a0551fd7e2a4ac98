// Builds this platform's installers into dist/.
import { existsSync, readFileSync, rmSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { build, type Configuration } from 'electron-builder'
import config from '../../electron-builder.config'
import { findOfficialRuntime } from '../setup/official-runtime.mjs'
import { exitWith, say } from '../setup/report.mjs'
import { ensureRuntime } from '../setup/runtime.mjs'
import { buildDeb } from './deb'
import { DIST, EXECUTABLE } from './names'
import { buildTarball } from './tarball'

/** electron-builder fetches its AppImage tools from the same place as the official Electron. */
function withFallbackRuntime(executable: string): Configuration {
  say('Packaging the fallback runtime, and so no AppImage.')
  const electronDist = dirname(executable)
  return {
    ...config,
    electronDist,
    electronVersion: readFileSync(join(electronDist, 'version'), 'utf8').trim(),
    linux: { ...config.linux, target: 'dir' },
    // Electron's sample app and version file, which electron-builder drops only from its own download.
    afterExtract: ({ appOutDir }) => {
      for (const name of ['resources/default_app.asar', 'version']) rmSync(join(appOutDir, name))
    },
  }
}

await exitWith(async () => {
  const executable = ensureRuntime()
  const isOfficial = executable === findOfficialRuntime()
  rmSync(DIST, { recursive: true, force: true })
  await build({ config: isOfficial ? config : withFallbackRuntime(executable), publish: 'never' })
  if (process.platform === 'linux') {
    say(`Built ${buildTarball(dirname(EXECUTABLE))}`)
    if (existsSync('/etc/debian_version')) say(`Built ${buildDeb(dirname(EXECUTABLE))}`)
    else say('Built no .deb: that takes Debian or Ubuntu.')
  }
  return 0
})
