import { readFileSync } from 'node:fs'
import { packageFile } from '../recipe'
import type { Vocabulary } from './vocabulary'

/** Reads JSON files that give each headword a table of its forms, nested in any way. */
export function readTables(files: string[]): Vocabulary {
  const headwords = new Set<string>()
  const inLowerCase = new Set<string>()
  const forms = new Map<string, { spelling: string; stems: string[] }>()
  const add = (cell: unknown, stem: string): void => {
    if (typeof cell === 'object' && cell) for (const part of Object.values(cell)) add(part, stem)
    if (typeof cell !== 'string') return
    const word = cell.toLowerCase()
    const form = forms.get(word)
    if (!form) return void forms.set(word, { spelling: cell, stems: [stem] })
    if (form.stems.at(-1) !== stem) form.stems.push(stem)
    if (cell !== word) form.spelling = cell
  }
  for (const file of files) {
    const tables = JSON.parse(readFileSync(packageFile(file), 'utf8')) as Record<string, unknown>
    for (const [headword, table] of Object.entries(tables)) {
      headwords.add(headword.toLowerCase())
      if (headword === headword.toLowerCase()) inLowerCase.add(headword)
      add([headword, table], headword.toLowerCase())
    }
  }
  return {
    headwords,
    // German makes a noun of any verb or adjective, so those go without a capital. But "Stunde" is
    // the noun long before it is a form of "stunden".
    spellingOf: (word) => (inLowerCase.has(word) ? word : forms.get(word)?.spelling),
    stemsOf: (word) => forms.get(word)?.stems ?? [],
  }
}
