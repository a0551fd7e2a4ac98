import { readdirSync, readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { WITHHELD_WORDS } from './dictionaries/preparation/english/withheld-words'
import { readHunspell } from './dictionaries/preparation/hunspell'
import { readList } from './dictionaries/preparation/frequencies'
import { readTables } from './dictionaries/preparation/tables'
import { languageFile, packageFile, readRecipe, RECIPE_LANGUAGES } from './dictionaries/recipe'
import { packFromDisk } from './packs'

/** Asks the whole of the source, of which the app ships only a part. */
async function spellChecker({ words, frequencies, supplement }) {
  if (words.hunspell) return (await readHunspell(words.hunspell)).spellingOf
  if (words.tables) {
    const { spellingOf } = readTables(words.tables)
    const frequent = new Set(supplement ? frequencies.flatMap(readList) : [])
    return (word) => spellingOf(word) ?? frequent.has(word)
  }
  const known = new Set(
    readdirSync(packageFile(words.scowl))
      .filter((file) => /-words-\d+\.json$/.test(file))
      .flatMap((file) => JSON.parse(readFileSync(packageFile(`${words.scowl}/${file}`), 'utf8'))),
  )
  return (word) => known.has(word)
}

/** SCOWL lacks names such as Saturn, and newer loans such as sudoku. */
const MOST_UNKNOWN = { en: 81 }
/** Withheld where it would come with no clue, but a fair word in The body. */
const RELEASED = ['blood']

describe.each(RECIPE_LANGUAGES)('the built-in words of %s', async (language) => {
  const words = (await packFromDisk(language)).words.map(({ word }) => word.toLowerCase())

  test('are in its dictionary', async () => {
    const isWord = await spellChecker(readRecipe(language))
    const unknown = words.filter((word) => !isWord(word))
    expect(unknown.length, unknown.join(' ')).toBeLessThanOrEqual(MOST_UNKNOWN[language] ?? 0)
  })

  test('are not withheld from children', () => {
    const file = languageFile(language, 'withheld-words.txt')
    const withheld =
      language === 'en'
        ? WITHHELD_WORDS
        : new Set(readFileSync(file, 'utf8').toLowerCase().split(/\s+/))
    expect(words.filter((word) => withheld.has(word) && !RELEASED.includes(word))).toEqual([])
  })
})
