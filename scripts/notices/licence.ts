import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { readJson, ROOT } from '../setup/project.mjs'

export interface Licence {
  name: string
  text: string
}

const LICENCE_FILE = /^(licen[cs]e|copying|copyright|notice)\b/i

export function readLicence(packageFolder: string): Licence {
  const { name } = readJson(join(packageFolder, 'package.json'))
  return { name, text: licenceTexts(name, join(ROOT, packageFolder)).join('\n\n') }
}

export function licenceTexts(name: string, folder: string): string[] {
  return licenceFiles(name, folder).map((file) => tidy(readFileSync(file, 'utf8')))
}

function licenceFiles(name: string, folder: string): string[] {
  const shipped = readdirSync(folder).filter((file) => LICENCE_FILE.test(file))
  if (shipped.length > 0) return shipped.sort().map((file) => join(folder, file))
  const copy = join(import.meta.dirname, 'unshipped', `${name}.txt`)
  if (existsSync(copy)) return [copy]
  throw new Error(`${name} ships no licence. Copy it from its repository to ${copy}.`)
}

export function tidy(text: string): string {
  return text.replace(/[ \t\r]+$/gm, '').replace(/^\n+|\n+$/g, '')
}
