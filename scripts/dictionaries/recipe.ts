// The Vite configurations load this file, so it imports nothing of the app's.
import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'

/** A language's dictionary.json. Files are named from the packages folder. */
export interface Recipe {
  /** Which words are real: SCOWL, a package with a Hunspell dictionary, or tables of forms. */
  words: { scowl: string } | { hunspell: string } | { tables: string[] }
  /** Lists with the commonest word first. The first list is of speech, and counts most. */
  frequencies: string[]
  /** Set for a thin dictionary: every frequent word counts as real, but for those in these lists. */
  supplement?: { names: string[] }
  /** How many entries of the first list were read, and a hash of those that may be shown. */
  read: { entries?: number; hash: string }
  /** For each package: whose data it holds and on what terms, and more licence files of its own. */
  notices: Record<string, { credit?: string; files?: string[] }>
}

export const ROOT = fileURLToPath(new URL('../..', import.meta.url))
const LANGUAGES = join(ROOT, 'src/main/languages')

export const RECIPE_LANGUAGES = readdirSync(LANGUAGES).filter((language) =>
  existsSync(languageFile(language, 'dictionary.json')),
)

export function languageFile(language: string, name: string): string {
  return join(LANGUAGES, language, name)
}

export function packageFile(name: string): string {
  return join(ROOT, 'node_modules', name)
}

export function readRecipe(language: string): Recipe {
  return JSON.parse(readFileSync(languageFile(language, 'dictionary.json'), 'utf8')) as Recipe
}

/** The words that no dictionary may hold. */
export function readBarred(language: string): Set<string> {
  return new Set(readFileSync(languageFile(language, 'barred-words.txt'), 'utf8').match(/\S+/g))
}
