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
import { dirname, join } from 'node:path'
import { promisify } from 'node:util'
import { languageFile, packageFile, readRecipe, ROOT } from './recipe.ts'

/** A file of the project's own that is imported for more than its types. */
const OWN_IMPORT = /^import (?!type)[^']*'(\.[^']*)'/gm

function importsOf(file: string): string[] {
  const imports = [...readFileSync(file, 'utf8').matchAll(OWN_IMPORT)]
  return imports.map(([, path]) => join(dirname(file), `${path}.ts`))
}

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
  const code = [PREPARATIONS.prepared.folder, folder].flatMap((own) =>
    filesIn(join(ROOT, 'scripts/dictionaries', own)),
  )
  return [
    ...['dictionary.json', 'barred-words.txt', ...lists].map((name) =>
      languageFile(language, name),
    ),
    ...filesIn(languageFile(language, 'categories')),
    ...new Set([...code, ...code.flatMap(importsOf)]),
    ...Object.keys(readRecipe(language).notices).map((name) => packageFile(`${name}/package.json`)),
  ].filter(existsSync)
}

/** The JSON that `make` gives, which is made afresh only when one of its inputs has changed. */
export async function cached(
  name: string,
  inputs: (string | Buffer)[],
  make: () => string | Promise<string>,
): Promise<string> {
  const hash = createHash('sha256')
  for (const input of inputs) hash.update(input)
  const file = packageFile(`.cache/${name}-${hash.digest('hex').slice(0, 16)}.json`)

  if (!existsSync(file)) {
    const json = await make()
    mkdirSync(dirname(file), { recursive: true })
    // Another test process may be reading it, and must never see half a file.
    writeFileSync(`${file}.${process.pid}`, json)
    renameSync(`${file}.${process.pid}`, file)
  }
  return readFileSync(file, 'utf8')
}

export function preparedJson(
  language: string,
  preparation: Preparation = 'prepared',
): Promise<string> {
  const inputs = inputsOf(language, preparation).map((file) => readFileSync(file))
  return cached(`dictionaries/${language}`, inputs, async () => {
    const script = join(ROOT, 'scripts/dictionaries', PREPARATIONS[preparation].folder, 'index.ts')
    const { stdout } = await promisify(execFile)(
      process.execPath,
      ['--import', 'tsx', script, language],
      { cwd: ROOT, maxBuffer: Infinity },
    )
    return stdout
  })
}
