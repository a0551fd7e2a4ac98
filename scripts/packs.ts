// The language packs as scripts and benchmarks read them, since only Vite can run the app's glob.
import { existsSync } from 'node:fs'
import { readFile } from 'node:fs/promises'
import type { Pack } from '../src/main/engine/words/pack'
import { readPack } from '../src/main/languages/read-pack'
import { languageFile } from './dictionaries/recipe'

export function packFromDisk(language: string): Promise<Pack> {
  return readPack(language, (name) => {
    const file = languageFile(language, name)
    return existsSync(file) ? readFile(file, 'utf8') : undefined
  })
}
