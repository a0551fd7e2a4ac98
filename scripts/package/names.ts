import { join } from 'node:path'
import manifest from '../../package.json' with { type: 'json' }
import { ROOT } from '../setup/project.mjs'

export const DIST = join(ROOT, 'dist')
export const DEBIAN_ARCH = process.arch === 'x64' ? 'amd64' : process.arch
export const DEB = join(DIST, `guesswork_${manifest.version}_${DEBIAN_ARCH}.deb`)
export const TARBALL = join(DIST, `guesswork-${manifest.version}-linux-${process.arch}.tar.gz`)

// electron-builder names a folder by its processor, unless that is x64.
const ARCH = process.arch === 'x64' ? '' : `-${process.arch}`
const EXECUTABLES: Partial<Record<NodeJS.Platform, string>> = {
  darwin: `mac${ARCH}/Guesswork.app/Contents/MacOS/Guesswork`,
  win32: `win${ARCH}-unpacked/guesswork.exe`,
}
/** The app as it is before it goes into this system's installers. */
export const EXECUTABLE = join(
  DIST,
  EXECUTABLES[process.platform] ?? `linux${ARCH}-unpacked/guesswork`,
)
