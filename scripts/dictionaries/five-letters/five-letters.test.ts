import { createHash } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { deflateSync } from 'node:zlib'
import { describe, expect, test } from 'vitest'
import { alphabetOf } from '../../../src/main/engine/words/alphabet/alphabets'
import { keysOf } from '../../../src/main/engine/words/alphabet/spelling'
import { barredIn } from '../../../src/main/languages/barred'
import { loadFiveLetterWords } from '../../../src/main/languages/dictionary/five-letters'
import { preparedJson } from '../cache'
import { readBarred, RECIPE_LANGUAGES } from '../recipe'
import { fiveLettersFromDisk } from './from-disk'

/** A change here changes the puzzle of a day that someone may have played. */
const FROZEN_DAILIES = {
  de: 'e44d5b1bda6bf96c',
  en: '07eeba1237d85e0a',
  es: '0c3b0feb6f2671c6',
  fr: 'c3b7e07c19375452',
  it: 'c3c590d9d9b2d7b9',
  pl: '7650a2eed8f6d51b',
  pt: 'ae0793559a7c8b8f',
  ru: 'c0c5a4ee0eeafd48',
}

/** The computer may name any word that is not withheld, so read new words before changing these. */
const READ_WORDS = {
  de: '333231bd15c9460c',
  en: '78db6cc196e06279',
  es: '6f76fdd75e337cdc',
  fr: '0e86b3ef0ba51669',
  it: 'fe495ca40a083da9',
  pl: '8bd729b6a5a845eb',
  pt: '8311dbc43bc66e97',
  ru: '4a3a39f6a7496128',
}

const hashOf = (words) => createHash('sha256').update(words.join()).digest('hex').slice(0, 16)

describe.each(RECIPE_LANGUAGES)('the five-letter words of %s', async (language) => {
  const { words, weightOf, spellingOf, showable, secrets, easySecrets, dailies } =
    await loadFiveLetterWords(language)
  const isAccepted = (word) => weightOf(keysOf(word, language)) > 0
  const outside = (list, whole) => [...new Set(list)].filter((word) => !whole.has(word))

  test('are each five keys, with a spelling and a weight, the most familiar first', () => {
    const playable = new RegExp(`^[${alphabetOf(language).keys}]{5}$`)
    expect(new Set(words).size).toBe(words.length)
    expect(words.filter((word) => !playable.test(word))).toEqual([])
    expect(words.filter((word) => keysOf(spellingOf(word), language) !== word)).toEqual([])
    const weights = words.map(weightOf)
    expect(weights).toEqual(weights.toSorted((a, b) => b - a))
    expect(weights[0]).toBeLessThanOrEqual(1000)
    expect(weights.at(-1)).toBe(1)
  })

  test('hold at least 98% of ordinary tries', () => {
    // These were written down before the dictionaries were opened. Never add a word to pass.
    const file = new URL(`tries/${language}.txt`, import.meta.url)
    const tries = readFileSync(file, 'utf8').match(/\S+/g)
    expect(tries.length).toBeGreaterThan(200)
    expect(tries.filter(isAccepted).length / tries.length).toBeGreaterThanOrEqual(0.98)
  })

  test('hold no barred word, and show none that is barred in English either', () => {
    const barred = barredIn(language)
    expect([...readBarred(language)].filter(isAccepted)).toEqual([])
    expect([...showable].filter((word) => barred.mayBe([...word]))).toEqual([])
  })

  test('are those that were read for withheld.txt', () => {
    expect(hashOf(words.map(spellingOf).sort())).toBe(READ_WORDS[language])
  })

  test('have enough secrets, and an easier set among them', () => {
    expect(new Set(secrets).size).toBe(secrets.length)
    expect(secrets.length).toBeGreaterThanOrEqual(language === 'en' ? 1500 : 400)
    expect(easySecrets.length).toBeGreaterThanOrEqual(200)
    expect(outside(easySecrets, new Set(secrets))).toEqual([])
    expect(outside(secrets, showable)).toEqual([])
    expect(outside(showable, new Set(words))).toEqual([])
  })

  test('have a frozen daily for a year, or two in English', () => {
    expect(new Set(dailies).size).toBe(language === 'en' ? 731 : 366)
    expect(outside(dailies, new Set(secrets))).toEqual([])
    expect(hashOf(dailies)).toBe(FROZEN_DAILIES[language])
  })
})

test.each([
  ['en', ['fibre', 'fiber', 'geese', 'began'], ['aaaaa', 'paris', 'david']],
  ['de', ['Mäuse', 'mause', 'fährt', 'weiss'], ['abdul', 'lhnen', 'never']],
  ['es', ['niños', 'comió', 'darle'], ['ninos', 'pablo']],
  ['fr', ['élève', 'cœurs', 'coeur'], ["l'eau", 'david']],
  ['it', ['della', 'città', 'farlo'], ['https', 'xviii']],
  ['pl', ['kotem', 'żółwi', 'byłaś'], ['zolwi', 'kotxm']],
  ['pt', ['leões', 'maçãs', 'pulou'], ['aaaaa', 'lhnen']],
  ['ru', ['кошку', 'ёжики', 'ежики'], ['кошкы', 'ивана']],
])('%s takes forms by its keys, and refuses names and non-words', async (language, real, not) => {
  const { weightOf } = await fiveLettersFromDisk(language)
  const accepted = [...real, ...not].filter((word) => weightOf(keysOf(word, language)) > 0)
  expect(accepted).toEqual(real)
})

test('a word is shown as it is written, and weighs more the more familiar it is', async () => {
  const [de, fr, en] = await Promise.all(['de', 'fr', 'en'].map(loadFiveLetterWords))
  expect([de.spellingOf('konig'), fr.spellingOf('eleve')]).toEqual(['König', 'élève'])
  expect(en.weightOf('horse')).toBeGreaterThan(en.weightOf('ponds'))
  expect(en.weightOf('ponds')).toBeGreaterThan(en.weightOf('xylem'))
})

test('all the languages together add under 2 MB to an installer', async () => {
  const all = await Promise.all(RECIPE_LANGUAGES.map((code) => preparedJson(code, 'five-letters')))
  expect(deflateSync(all.join()).length).toBeLessThan(2_000_000)
})
