// Imports every list of Debian's kdeedu-kvtml-data and plays each word with the on-screen keys.
// The lists are GPL, so they are read from the installed package: npm run test:kvtml
import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { keyboardFor, spell } from '../src/main/engine/words/alphabet/spelling'
import { previewWordList } from './importer'

const FOLDER = '/usr/share/apps/kvtml'

function installedLists(): string[] {
  const names = existsSync(FOLDER) ? readdirSync(FOLDER, { recursive: true, encoding: 'utf8' }) : []
  return names.filter((name) => name.endsWith('.kvtml')).sort()
}

/** A click on a key is sent as a typed letter, so it goes through `spell` as well. */
function canBeWon(word: string, language: string, keyboard: string[]): boolean {
  const pressed = new Set(keyboard.map((key) => spell(key, language)[0]?.key))
  const needed = spell(word, language).filter(({ key }) => key !== null)
  return needed.length > 0 && needed.every(({ key }) => pressed.has(key))
}

const lists = installedLists()
const faults = lists.length > 0 ? [] : [`No lists in ${FOLDER}: apt install kdeedu-kvtml-data`]
let wordCount = 0
let skippedCount = 0

for (const name of lists) {
  const result = await previewWordList({ name, bytes: readFileSync(join(FOLDER, name)) })
  if (!result.ok) {
    faults.push(`${name} was refused: ${JSON.stringify(result.error.message)}`)
    continue
  }
  const { words, skipped, language } = result.value
  const texts = words.map(({ word }) => word)
  const keyboard = keyboardFor(language, texts)
  const unwinnable = texts.filter((word) => !canBeWon(word, language, keyboard))
  faults.push(...unwinnable.map((word) => `${name}: “${word}” cannot be won`))
  for (const { line, reason } of skipped)
    console.log(`Skipped ${name}:${line}: ${JSON.stringify(reason)}`)
  wordCount += words.length
  skippedCount += skipped.length
}

const localeCount = new Set(lists.map((name) => dirname(name))).size
console.log(
  `${lists.length} lists in ${localeCount} locales: ${wordCount} words, ${skippedCount} skipped, ${faults.length} faults`,
)
for (const fault of faults) console.error(fault)
process.exitCode = faults.length > 0 ? 1 : 0
