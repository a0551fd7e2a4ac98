import { join } from 'node:path'
import manifest from '../../package.json' with { type: 'json' }
import { ROOT } from '../setup/project.mjs'

export const DIST = join(ROOT, 'dist')
export const DEBIAN_ARCH = process.arch === 'x64' ? 'amd64' : process.arch
export const DEB = join(DIST, `guesswork_${manifest.version}_${DEBIAN_ARCH}.deb`)
export const TARBALL = join(DIST, `guesswork-${manifest.version}-linux-${process.arch}.tar.gz`)
