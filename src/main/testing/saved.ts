import fs from 'node:fs'
import path from 'node:path'
import { statisticsOf } from '../app/records/log'
import { writeArchive } from '../storage/backup/archive'
import { copiesOf as copiesIn, envelopeOf } from '../storage/saved-file'
import { TABLE_NAMES } from '../storage/tables'
import { openHome } from './home'
import { valueOf } from './results'

export function sampleFile(version, name) {
  return path.join(import.meta.dirname, `../storage/fixtures/version-${version}`, name)
}

export const SAMPLE_BACKUP = sampleFile(1, 'backup.json')

/** A copy of a release's sample profile, which has something in every table. */
export function openSample(version = 1) {
  return openHome({ copyOf: sampleFile(version, 'saved') })
}

async function upgradeSample() {
  const home = openSample()
  statisticsOf(home.world.profile, 'first')
  await home.ask.changeSettings({ theme: 'dark' })
  await home.quit()
  return Object.entries(home.files()).filter(([name]) => !name.startsWith('version-1'))
}

let upgraded

/** The sample in the present format alone. */
export async function openUpgraded() {
  upgraded ??= await upgradeSample()
  const home = openHome()
  for (const [name, bytes] of upgraded) {
    const file = path.join(home.folder, name)
    fs.mkdirSync(path.dirname(file), { recursive: true })
    fs.writeFileSync(file, bytes, 'latin1')
  }
  home.launch()
  return home
}

export function rowsOf(home) {
  return Object.fromEntries(TABLE_NAMES.map((name) => [name, home.world.profile[name].all()]))
}

/** The name of each pair of copies. */
export function filesOf(home) {
  return Object.keys(home.files()).flatMap(
    (file) => /^(?!damaged)(.+)\.copy\.json$/.exec(file.replaceAll('\\', '/'))?.[1] ?? [],
  )
}

export function copiesOf(home, name) {
  return copiesIn(home.folder, name)
}

export function editJson(file, change) {
  fs.writeFileSync(file, JSON.stringify(change(JSON.parse(fs.readFileSync(file, 'utf8')))))
}

/** An edited file with the checksum that a later release would have given it. */
export const seal = envelopeOf

export function backupOf(home) {
  return valueOf(writeArchive(home.world.profile, home.now)).bytes
}
