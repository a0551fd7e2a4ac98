// Built with the system's dpkg-deb, because electron-builder would have to download its own tools.
import {
  chmodSync,
  cpSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs'
import { join } from 'node:path'
import manifest from '../../package.json' with { type: 'json' }
import { runQuietly, runStep } from '../setup/processes.mjs'
import { ROOT } from '../setup/project.mjs'
import { ELECTRON_LIBRARIES, SPEECH_PACKAGES } from '../setup/system-packages.mjs'
import { DEB, DEBIAN_ARCH, DIST } from './names'

const APP = 'usr/lib/guesswork'
const DOCS = 'usr/share/doc/guesswork'

/** Where each of the project's files is installed. */
const FILES = {
  'build/linux/guesswork.desktop': 'usr/share/applications/guesswork.desktop',
  'build/icon.svg': 'usr/share/icons/hicolor/scalable/apps/guesswork.svg',
  'build/icon.png': 'usr/share/pixmaps/guesswork.png',
  'THIRD-PARTY-NOTICES.md': `${DOCS}/THIRD-PARTY-NOTICES.md`,
}

const LICENCES = `The code of Guesswork is under the MIT licence, below. The dictionaries, fonts, pictures and
libraries that it bundles keep their own licences: see /${DOCS}/THIRD-PARTY-NOTICES.md.
Those of Electron and Chromium are in /${APP}/LICENSES.chromium.html.

`

export function buildDeb(app: string): string {
  const tree = mkdtempSync(join(DIST, 'deb-'))
  try {
    layOut(tree, app)
    // The higher levels take minutes to save a few megabytes.
    runStep('dpkg-deb', ['--root-owner-group', '-Zxz', '-z1', '--build', tree, DEB])
  } finally {
    rmSync(tree, { recursive: true })
  }
  return DEB
}

function layOut(tree: string, app: string): void {
  cpSync(app, join(tree, APP), { recursive: true })
  for (const [from, to] of Object.entries(FILES)) cpSync(join(ROOT, from), join(tree, to))
  writeFileSync(
    join(tree, DOCS, 'copyright'),
    LICENCES + readFileSync(join(ROOT, 'LICENSE'), 'utf8'),
  )
  mkdirSync(join(tree, 'usr/bin'))
  symlinkSync('../lib/guesswork/guesswork', join(tree, 'usr/bin/guesswork'))
  mkdirSync(join(tree, 'DEBIAN'))
  writeFileSync(join(tree, 'DEBIAN/control'), control(tree))

  runStep('chmod', ['-R', 'u=rwX,go=rX', tree])
  // Setuid root lets Chromium sandbox itself even where user namespaces are restricted.
  chmodSync(join(tree, APP, 'chrome-sandbox'), 0o4755)
}

function control(tree: string): string {
  const kibibytes = parseInt(runQuietly('du', ['-sk', tree]), 10)
  return `Package: guesswork
Version: ${manifest.version}
Architecture: ${DEBIAN_ARCH}
Maintainer: ${manifest.author} <maintainers@guesswork.invalid>
Section: games
Priority: optional
Installed-Size: ${kibibytes}
Depends: ${ELECTRON_LIBRARIES.join(', ')}
Recommends: ${SPEECH_PACKAGES.join(', ')}
Description: ${manifest.description}
 Guess the computer's number, word or combination, or think of one and let it
 guess. Scores stay on this computer, and the game never goes online.
 .
 The code is under the MIT licence. The dictionaries keep their own licences.
`
}
