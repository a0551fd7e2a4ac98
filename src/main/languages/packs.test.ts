import { createHash } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { VARIETIES } from '#contract/words'
import { childPictures } from '../../../scripts/pictures/child-pictures'
import { alphabetOf } from '../engine/words/alphabet/alphabets'
import { isLanguage } from '../engine/words/alphabet/languages'
import { keysOf } from '../engine/words/alphabet/spelling'
import { CATEGORY_PICTURES } from '../engine/words/categories'
import { dailyWord, wordsIn } from '../engine/words/pack'
import { categoriesOf, loadPack, WORD_LANGUAGES } from './packs'

const pictures = childPictures()

/** A change here changes the puzzle of a day that someone may have played. */
const FROZEN_DAILIES = {
  de: '95b63cefe4349852',
  en: 'ac9b59419f16cf75',
  es: '436142780fb2211e',
  fr: 'c8a21f8a9d849371',
  it: '19d044bd3f928581',
  pl: '43ddf05777adc822',
  pt: '50770d2b708c3e6f',
  ru: 'cccc44f0e278df34',
}

const twice = (values) => values.filter((value, at) => values.indexOf(value) !== at)

describe.each(WORD_LANGUAGES)('the pack of %s', async (language) => {
  const pack = await loadPack(language)
  const wordsWhere = (isFaulty) => pack.words.filter(isFaulty).map(({ word }) => word)
  const cluesOf = ({ clue, americanClue }) => (americanClue ? [clue, americanClue] : [clue])

  test.each(VARIETIES)('has enough words, categories and pictures for %s', (variety) => {
    const words = wordsIn(pack, variety)
    const sizes = categoriesOf(language).map((id) => words.filter((w) => w.category === id).length)
    expect(words.length).toBeGreaterThanOrEqual(700)
    expect(sizes.length).toBeGreaterThanOrEqual(16)
    expect(Math.min(...sizes)).toBeGreaterThanOrEqual(20)
    expect(words.filter(({ picture }) => picture).length).toBeGreaterThanOrEqual(250)
  })

  test('spells each word with the keys of its alphabet, and no two alike', () => {
    const onlyKeys = new RegExp(`^[${alphabetOf(language).keys}]{3,20}$`)
    expect(isLanguage(language)).toBe(true)
    expect(wordsWhere(({ word }) => word !== word.normalize('NFC'))).toEqual([])
    expect(wordsWhere(({ word }) => !onlyKeys.test(keysOf(word, language)))).toEqual([])
    expect(twice(pack.words.map(({ word }) => word.toLowerCase()))).toEqual([])
  })

  test('gives each word a short clue of its own, which does not hold the word', () => {
    const holdsWord = (entry) => (clue) =>
      keysOf(clue, language).includes(keysOf(entry.word, language))
    expect(wordsWhere((entry) => cluesOf(entry).some((c) => !/^\S.{5,80}\S$/.test(c)))).toEqual([])
    expect(wordsWhere((entry) => cluesOf(entry).some(holdsWord(entry)))).toEqual([])
    for (const variety of VARIETIES) {
      expect(twice(wordsIn(pack, variety).map(({ clue }) => clue))).toEqual([])
    }
  })

  test('names only pictures that are bundled', () => {
    expect(wordsWhere(({ picture }) => picture && !pictures.has(picture))).toEqual([])
    expect(categoriesOf(language).filter((id) => !pictures.has(CATEGORY_PICTURES[id]))).toEqual([])
  })

  test('has a rarity for each word, and has been rated since its words last changed', () => {
    const rated = readFileSync(new URL(`${language}/ratings.tsv`, import.meta.url), 'utf8')
    expect(wordsWhere(({ rarity }) => ![1, 2, 3, 4].includes(rarity))).toEqual([])
    expect(new Set(rated.match(/^.+(?=\t\d+$)/gm))).toEqual(new Set(wordsWhere(() => true)))
  })

  test('has a year or more of different daily words, frozen if they have been released', () => {
    const cycle = pack.dailies.map((_, day) => dailyWord(pack, day).word)
    // They were released with capitals only in German. A capital changes no puzzle.
    const released = cycle.map((word) => (language === 'de' ? word : word.toLowerCase()))
    const hash = createHash('sha256').update(`${released.join('\n')}\n`)
    expect(cycle.length).toBeGreaterThanOrEqual(366)
    expect(twice(cycle)).toEqual([])
    expect(dailyWord(pack, cycle.length).word).toBe(cycle[0])
    expect(hash.digest('hex').slice(0, 16)).toBe(FROZEN_DAILIES[language])
  })
})
