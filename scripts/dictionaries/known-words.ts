import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Plugin } from 'vite'
import { properNames } from '../../src/main/engine/words/alphabet/proper-names.ts'
import {
  plainLetters,
  wordSetOf,
  type KnownWords,
} from '../../src/main/languages/dictionary/word-set.ts'
import { cached, preparedJson } from './cache.ts'
import { languageFile, packageFile, readRecipe, RECIPE_LANGUAGES, ROOT } from './recipe.ts'

const REQUEST = /([^/]+)\/dictionary\.json\?known$/
const SOURCES = [
  'scripts/dictionaries/known-words.ts',
  'src/main/languages/dictionary/word-set.ts',
  'src/main/engine/words/alphabet/proper-names.ts',
]
const COMMON_WORDS = 8000
/** A word is taken for foreign if it is an everyday one elsewhere, and has under this share of that weight. */
const BORROWED_SHARE = 0.45
const EVERYDAY_WEIGHT = 300

/** The game's English leaves out rarer words and one side of the Atlantic, and lists do not. */
function scowlWords(language: string, kinds: string[], sizes: number[]): string[] {
  const { words } = readRecipe(language)
  if (!('scowl' in words)) return []
  return kinds
    .flatMap((kind) => sizes.map((size) => `${words.scowl}/${kind}-words-${size}.json`))
    .flatMap((file) => JSON.parse(readFileSync(packageFile(file), 'utf8')) as string[])
}

function builtInWords(language: string): string[] {
  const folder = languageFile(language, 'categories')
  return readdirSync(folder)
    .flatMap((file) => readFileSync(join(folder, file), 'utf8').split('\n'))
    .flatMap((line) => /^\p{L}+(?=\t)/u.exec(line)?.[0] ?? [])
}

interface Dictionary {
  words: string
  weights: number[]
}

function weightsOf({ words, weights }: Dictionary): [string, number][] {
  return words.split(' ').map((word, at) => [word, weights[at] ?? 0])
}

/** Every dictionary has some English, and one that is filled up from subtitles has some of everything. */
function lendersTo(language: string): string[] {
  const lenders = readRecipe(language).supplement ? RECIPE_LANGUAGES : ['en']
  return lenders.filter((other) => other !== language)
}

function knownWordsOf(language: string, own: Dictionary, lenders: Dictionary[]): KnownWords {
  const elsewhere = new Map<string, number>()
  for (const [word, weight] of lenders.flatMap(weightsOf)) {
    if (weight > (elsewhere.get(word.toLowerCase()) ?? EVERYDAY_WEIGHT))
      elsewhere.set(word.toLowerCase(), weight)
  }
  const all = weightsOf(own)
    .filter(([word, weight]) => weight > (elsewhere.get(word.toLowerCase()) ?? 0) * BORROWED_SHARE)
    .sort(([, a], [, b]) => b - a)
    .map(([word]) => word)
  const regional = scowlWords(language, ['british', 'american'], [10, 20, 35])
  const added = builtInWords(language).concat(regional, properNames(language))
  const rarer = scowlWords(language, ['english', 'british'], [10, 20, 35, 40, 50])
  const packed = (list: string[]): string => Buffer.from(wordSetOf(list)).toString('base64')
  return {
    all: packed([...new Set(all.concat(added, rarer).map(plainLetters))]),
    common: packed(all.slice(0, COMMON_WORDS).concat(added)),
  }
}

const preparing = new Map<string, Promise<string>>()

/** All languages are asked for at once, and each wants the others, which must be prepared only once. */
function dictionaryOf(language: string): Promise<string> {
  const json =
    preparing.get(language) ?? preparedJson(language).finally(() => preparing.delete(language))
  preparing.set(language, json)
  return json
}

async function knownWordsJson(language: string): Promise<string> {
  const texts = await Promise.all([language, ...lendersTo(language)].map(dictionaryOf))
  const sources = SOURCES.map((source) => readFileSync(join(ROOT, source)))
  const inputs = [...texts, builtInWords(language).join(), ...sources]
  return cached(`known-words/${language}`, inputs, () => {
    const [own, ...lenders] = texts.map((text) => JSON.parse(text))
    return JSON.stringify(knownWordsOf(language, own, lenders))
  })
}

/** Makes `<language>/dictionary.json?known` the compact sets in which the list reader looks. */
export function knownWords(): Plugin {
  return {
    name: 'known-words',
    enforce: 'pre',
    load: {
      filter: { id: REQUEST },
      handler: async (id) => ({
        code: await knownWordsJson(REQUEST.exec(id)?.[1] ?? ''),
        moduleType: 'json',
      }),
    },
  }
}
