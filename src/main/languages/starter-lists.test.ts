import fs from 'node:fs'
import { describe, expect, test } from 'vitest'
import { firstStarterId } from '#contract/starter-lists'
import { childPictures } from '../../../scripts/pictures/child-pictures'
import { checkWord } from '../engine/words/alphabet/check-word'
import { barredIn } from './barred'
import { WORD_LANGUAGES } from './packs'
import { rowsOf } from './rows'
import { homophoneSentence, mistakableFor, starterSentence } from './sentences'
import { findStarterList, starterLists } from './starter-lists'

const pictures = childPictures()

const wordsOf = (lists) => lists.flatMap(({ words }) => words.map(({ word }) => word))
const wordsIn = (text) => text.toLowerCase().match(/\p{L}+/gu)

describe.each(WORD_LANGUAGES)('%s', (language) => {
  const read = (name) =>
    rowsOf(fs.readFileSync(new URL(`${language}/${name}.tsv`, import.meta.url), 'utf8'))
  const lists = starterLists(language)
  const words = new Set(wordsOf(lists))
  const sentences = [...read('homophones'), ...read('spelling/sentences')]

  test('the lists are graded, and each is a week’s work', () => {
    expect(lists.length).toBeGreaterThanOrEqual(12)
    expect(new Set(lists.map(({ age }) => age)).size).toBeGreaterThanOrEqual(5)
    expect(new Set(lists.map(({ id, name }) => name ?? id)).size).toBe(lists.length)
    for (const list of lists) {
      expect(findStarterList(list.id)).toBe(list)
      expect(new Set(wordsOf([list])).size, list.id).toBe(list.words.length)
      expect(list.words.length, list.id).toSatisfy((size) => size >= 10 && size <= 20)
    }
    for (const variety of ['GB', 'US']) {
      for (const beginner of [true, false]) {
        expect(findStarterList(firstStarterId(language, variety, beginner)).stage).toBeDefined()
      }
    }
  })

  test('every word can be played, and has exactly one sentence', async () => {
    expect([...words].filter((word) => !checkWord(word, language).ok)).toEqual([])
    for (const word of words) expect(await starterSentence(word, language), word).toBeDefined()
    expect(new Set(sentences.map(([word]) => word)).size).toBe(sentences.length)
    expect(read('spelling/sentences').filter(([word]) => !words.has(word))).toEqual([])
  })

  test('a sentence has one blank, does not give its word away, and is fit for a child', () => {
    const barred = barredIn(language)
    const isFaulty = ([word, sentence]) =>
      sentence.split('___').length !== 2 ||
      wordsIn(sentence).includes(word.toLowerCase()) ||
      barred.mayBe([...word])
    expect(sentences.filter(isFaulty)).toEqual([])
  })

  test('every picture is bundled, and belongs to a word', () => {
    const isFaulty = ([word, picture]) => !words.has(word) || !pictures.has(picture)
    expect(read('spelling/pictures').filter(isFaulty)).toEqual([])
  })
})

// England's two lists of a hundred hold entries such as actual(ly), which are two words here.
test.each([
  ['year-1', 45],
  ['year-2', 64],
  ['years-3-4', 109],
  ['years-5-6', 104],
  ['dolch-pre-primer', 40],
  ['dolch-primer', 52],
  ['dolch-1', 41],
  ['dolch-2', 46],
  ['dolch-3', 42],
  ['dolch-nouns', 95],
  ['fry', 1000],
])('%s has its %i published words, each once', (key, size) => {
  const words = wordsOf(starterLists('en').filter(({ id }) => id.startsWith(`starter-en-${key}-`)))
  expect([words.length, new Set(words).size]).toEqual([size, size])
})

test('a homophone is found as a list may write it, and a German verb is not taken for a noun', async () => {
  expect(await homophoneSentence('Their', 'en')).toBe('The children put on ___ coats.')
  expect(await homophoneSentence('they’re', 'en')).toBe('The boys say ___ hungry.')
  expect(await homophoneSentence('source', 'en')).toContain('river')
  expect(await homophoneSentence('Wagen', 'de')).toContain('___')
  expect(await homophoneSentence('wagen', 'de')).toBeUndefined()
  expect(await homophoneSentence('their', 'sv')).toBeUndefined()
})

test('the homophones that lack a sentence are told, and no other words', async () => {
  expect(await mistakableFor('Colonel', 'en')).toEqual(['kernel'])
  for (const word of ['their', 'elephant', 'grey', 'come']) {
    expect(await mistakableFor(word, 'en'), word).toEqual([])
  }
  expect(await mistakableFor('colonel', 'fr')).toEqual([])
})
