// The language packs as scripts and benchmarks read them, since only Vite can run the app's glob.
import { existsSync, readdirSync } from 'node:fs'
import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import type { Pack } from '../src/main/engine/words/pack'
import { readPack } from '../src/main/languages/read-pack'

export const LANGUAGES_FOLDER = join(import.meta.dirname, '../src/main/languages')

export const PACK_LANGUAGES = readdirSync(LANGUAGES_FOLDER).filter((name) =>
  existsSync(join(LANGUAGES_FOLDER, name, 'categories')),
)

export function packFromDisk(language: string): Promise<Pack> {
  return readPack(language, (name) => {
    const file = join(LANGUAGES_FOLDER, language, name)
    return existsSync(file) ? readFile(file, 'utf8') : undefined
  })
}
