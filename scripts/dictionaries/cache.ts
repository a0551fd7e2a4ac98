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

/**
 * What is made from a recipe, by the query with which the app imports it: the folder whose index.ts
 * prints it, and the language's lists that it reads.
 */
const PREPARATIONS = {
  prepared: { folder: 'preparation', lists: ['withheld-words.txt'] },
  'five-letters': {
    folder: 'five-letters/preparation',
    lists: [
      'secrets.tsv',
      'withheld-words.txt',
      ...['shown', 'added', 'withheld'].map((name) => `five-letters/${name}.txt`),
    ],
  },
}
export type Preparation = keyof typeof PREPARATIONS

/** Everything that a language's prepared dictionary depends on. */
export function inputsOf(language: string, preparation: Preparation): string[] {
  const { folder, lists } = PREPARATIONS[preparation]
  const code = new Set([PREPARATIONS.prepared.folder, folder])
  return [
    ...['dictionary.json', 'barred-words.txt', ...lists].map((name) =>
      languageFile(language, name),
    ),
    ...filesIn(languageFile(language, 'categories')),
    ...[...code].flatMap((own) => filesIn(join(ROOT, 'scripts/dictionaries', own))),
    ...['alphabets', 'letters'].map((name) =>
      join(ROOT, `src/main/engine/words/alphabet/${name}.ts`),
    ),
    ...Object.keys(readRecipe(language).notices).map((name) => packageFile(`${name}/package.json`)),
  ].filter(existsSync)
}

/** The prepared dictionary as JSON. It is made afresh only when one of its inputs has changed. */
export async function preparedJson(
  language: string,
  preparation: Preparation = 'prepared',
): Promise<string> {
  const hash = createHash('sha256')
  for (const input of inputsOf(language, preparation)) hash.update(readFileSync(input))
  const file = join(CACHE, `${language}-${hash.digest('hex').slice(0, 16)}.json`)
  if (!existsSync(file)) {
    const script = join(ROOT, 'scripts/dictionaries', PREPARATIONS[preparation].folder, 'index.ts')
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
