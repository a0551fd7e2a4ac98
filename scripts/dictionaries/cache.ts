// The Vite configurations load this file, so it imports nothing of the app's.
import { execFile } from 'node:child_process'
import { createHash } from 'node:crypto'
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  writeFileSync,
} from 'node:fs'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { languageFile, packageFile, readRecipe, ROOT } from './recipe.ts'

const CACHE = packageFile('.cache/dictionaries')

function filesIn(folder: string): string[] {
  if (!existsSync(folder)) return []
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => /(?<!\.test)\.(ts|tsv)$/.test(name))
    .sort()
    .map((name) => join(folder, name))
}

/** Everything that a language's prepared dictionary depends on. */
export function inputsOf(language: string): string[] {
  return [
    languageFile(language, 'dictionary.json'),
    languageFile(language, 'barred-words.txt'),
    languageFile(language, 'withheld-words.txt'),
    ...filesIn(languageFile(language, 'categories')),
    ...filesIn(join(ROOT, 'scripts/dictionaries/preparation')),
    ...['alphabets', 'letters'].map((name) =>
      join(ROOT, `src/main/engine/words/alphabet/${name}.ts`),
    ),
    ...Object.keys(readRecipe(language).notices).map((name) => packageFile(`${name}/package.json`)),
  ].filter(existsSync)
}

/** The prepared dictionary as JSON. It is made afresh only when one of its inputs has changed. */
export async function preparedJson(language: string): Promise<string> {
  const hash = createHash('sha256')
  for (const input of inputsOf(language)) hash.update(readFileSync(input))
  const file = join(CACHE, `${language}-${hash.digest('hex').slice(0, 16)}.json`)
  if (!existsSync(file)) {
    const script = join(ROOT, 'scripts/dictionaries/preparation/index.ts')
    const { stdout } = await promisify(execFile)(
      process.execPath,
      ['--import', 'tsx', script, language],
      { cwd: ROOT, maxBuffer: Infinity },
    )
    mkdirSync(CACHE, { recursive: true })
    // Another test process may be reading it, and must never see half a file.
    writeFileSync(`${file}.${process.pid}`, stdout)
    renameSync(`${file}.${process.pid}`, file)
  }
  return readFileSync(file, 'utf8')
}
