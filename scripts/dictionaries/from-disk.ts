// The dictionaries as scripts and benchmarks read them, since only Vite can run the app's glob.
import { existsSync, readFileSync } from 'node:fs'
import type { Lexicon } from '../../src/main/engine/words/solver/lexicon'
import { lexiconOfPrepared, type Prepared } from '../../src/main/languages/dictionary/prepared'
import { preparedJson } from './cache'
import { languageFile } from './recipe'

export async function lexiconFromDisk(language: string): Promise<Lexicon> {
  const file = languageFile(language, 'openings.json')
  const openings = existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')).letters : {}
  const prepared = JSON.parse(await preparedJson(language)) as Prepared
  const secrets = readFileSync(languageFile(language, 'secrets.tsv'), 'utf8')
  return lexiconOfPrepared(language, prepared, secrets, openings)
}
