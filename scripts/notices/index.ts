// Writes THIRD-PARTY-NOTICES.md from the real build. With --check, fails if the file is out of date.
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { ROOT } from '../setup/project.mjs'
import { findBundledPackages } from './bundled-packages'
import { dictionaryLicences } from './dictionaries'
import { type Licence, readLicence, tidy } from './licence'

const FILE = join(ROOT, 'THIRD-PARTY-NOTICES.md')

/** The runtime ships without passing through the bundler. */
const ELECTRON = 'node_modules/electron'

const INTRODUCTION = `# Third-party notices

Guesswork includes the software, fonts and word lists below. The licences of Chromium, Node.js and
the other parts of Electron are in LICENSES.chromium.html, which comes with Electron.
`

const SPELLING_LISTS: Licence = {
  name: 'English spelling lists',
  text: tidy(readFileSync(join(ROOT, 'src/main/languages/en/spelling/credits.txt'), 'utf8')),
}

/** Packages with the very same text share a section. */
function render(licences: Licence[]): string {
  const namesByText = new Map<string, Set<string>>()
  for (const { name, text } of licences.toSorted((a, b) => a.name.localeCompare(b.name, 'en'))) {
    namesByText.set(text, (namesByText.get(text) ?? new Set<string>()).add(name))
  }
  const sections = [...namesByText].map(
    ([text, names]) => `## ${[...names].join(', ')}\n\n\`\`\`text\n${text}\n\`\`\`\n`,
  )
  return [INTRODUCTION, ...sections].join('\n')
}

const folders = new Set([ELECTRON, ...(await findBundledPackages())])
const licences = [...[...folders].map(readLicence), ...dictionaryLicences(), SPELLING_LISTS]
const notices = render(licences)

if (!process.argv.includes('--check')) {
  writeFileSync(FILE, notices)
} else if (readFileSync(FILE, 'utf8') !== notices) {
  console.error('THIRD-PARTY-NOTICES.md does not match the build. Run: npm run notices')
  process.exit(1)
}
console.log(`THIRD-PARTY-NOTICES.md covers ${licences.length} packages.`)
