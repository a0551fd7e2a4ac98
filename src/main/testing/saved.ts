import fs from 'node:fs'
import path from 'node:path'
import { TABLE_NAMES } from '../storage/tables'
import { openHome } from './home'

const FIXTURE = path.join(import.meta.dirname, '../storage/fixtures/version-1')

export const SAMPLE_BACKUP = path.join(FIXTURE, 'backup.json')

/** A copy of the sample profile, which has something in every table. */
export function openSample() {
  return openHome({ copyOf: path.join(FIXTURE, 'saved') })
}

export function rowsOf(home) {
  return Object.fromEntries(TABLE_NAMES.map((name) => [name, home.game.profile[name].all()]))
}

export function copiesOf(home, table) {
  return [`${table}.json`, `${table}.copy.json`].map((name) => path.join(home.folder, name))
}

export function editJson(file, change) {
  fs.writeFileSync(file, JSON.stringify(change(JSON.parse(fs.readFileSync(file, 'utf8')))))
}
