import { readdirSync, readFileSync } from 'node:fs'
import path from 'node:path'
import { PROJECT } from './launch'

const folder = path.join(PROJECT, 'src/main/languages/en/categories')
const lines = readdirSync(folder).flatMap((file) =>
  readFileSync(path.join(folder, file), 'utf8').split('\n'),
)

/** Answers a clue as a well-read player would. */
export function wordFor(clue: string) {
  const line = lines.find((line) => line.split('\t').includes(clue))
  if (!line) throw new Error(`No word has the clue “${clue}”.`)
  return line.split('\t')[0]
}
