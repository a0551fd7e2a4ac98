import { createHash } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { seededRandom, shuffled } from '../../src/main/engine/core/random'
import { dodge } from '../../src/main/engine/games/hangman/evil/keeper'
import { chooseLetter } from '../../src/main/engine/games/think-word/guesser/choose'
import { keysOf } from '../../src/main/engine/words/alphabet/spelling'
import { afterGuess, firstKnowledge } from '../../src/main/engine/words/solver/knowledge'
import { playAll } from '../../src/main/engine/words/solver/self-play'
import { barredIn } from '../../src/main/languages/barred'
import { loadLexicon } from '../../src/main/languages/dictionary/lexicon'
import { DICTIONARY_LANGUAGES, evilLives } from '../../src/main/languages/dictionary/languages'
import { loadPack, WORD_LANGUAGES } from '../../src/main/languages/packs'
import { preparedJson } from './cache'
import { EVIL_LENGTHS, livesNeeded, SPARE_LIVES } from './evil-lives'
import { WITHHELD_WORDS } from './preparation/english/withheld-words'
import { languageFile, readRecipe, RECIPE_LANGUAGES } from './recipe'

test('every language with words has a recipe and its evil lives', () => {
  expect(RECIPE_LANGUAGES.toSorted()).toEqual(WORD_LANGUAGES.toSorted())
  expect(DICTIONARY_LANGUAGES.toSorted()).toEqual(WORD_LANGUAGES.toSorted())
})

describe.each(RECIPE_LANGUAGES)('the dictionary of %s', async (language) => {
  const recipe = readRecipe(language)
  const json = await preparedJson(language)
  const read: string[] = JSON.parse(json).read.split(' ')
  const lexicon = await loadLexicon(language)
  const { letters, words, showable, secrets, weightOf } = lexicon
  const builtIn = (await loadPack(language)).words.map(({ word }) => keysOf(word, language))
  const withheld =
    language === 'en'
      ? WITHHELD_WORDS
      : new Set(readFileSync(languageFile(language, 'withheld-words.txt'), 'utf8').split(/\s+/))

  test('holds each word once, as keys, with a weight', () => {
    const playable = new RegExp(`^[${letters.keys.join('')}]{3,}$`)
    expect(words.length).toBeGreaterThan(50_000)
    expect(new Set(words).size).toBe(words.length)
    expect(words.filter((word) => !playable.test(word) || !(weightOf(word) > 0))).toEqual([])
    expect([...showable.keys()].filter((word) => !playable.test(word))).toEqual([])
    expect(Buffer.byteLength(json)).toBeLessThan(2_000_000)
  })

  test('knows how its words are written', () => {
    const sample = shuffled([...words], seededRandom(1)).slice(0, 200)
    expect(sample.map((word) => keysOf(lexicon.spellingOf(word), language))).toEqual(sample)
  })

  test('knows most built-in words without being told them', () => {
    expect(builtIn.filter(weightOf).length / builtIn.length).toBeGreaterThan(0.8)
  })

  test('shows only words that were read', () => {
    // If this fails, read the words that are new to the list before changing the hash.
    const hash = createHash('sha256').update(read.toSorted().join()).digest('hex')
    expect(hash.slice(0, 16)).toBe(recipe.read.hash)
    const allowed = new Set([...builtIn, ...read.map((word) => keysOf(word, language))])
    expect([...showable.keys()].filter((word) => !allowed.has(word))).toEqual([])
    expect(read.filter((word) => withheld.has(word.toLowerCase()))).toEqual([])
  })

  test('has secrets of the evil lengths only, each once, and none barred or withheld', () => {
    const listed = readFileSync(languageFile(language, 'secrets.tsv'), 'utf8').match(/^\S+/gm)
    const playable = new RegExp(`^[${letters.keys.join('')}]+$`)
    const barred = barredIn(language)
    const isFaulty = ([word, spelling]) =>
      !playable.test(word) ||
      !EVIL_LENGTHS.includes(word.length) ||
      barred.mayBe([...word]) ||
      withheld.has(spelling.toLowerCase())
    expect([...secrets.values()]).toEqual(listed)
    expect([...secrets].filter(isFaulty)).toEqual([])
  })

  test('has a notice for every package that it is made from', () => {
    const files = [Object.values(recipe.words), recipe.frequencies, recipe.supplement?.names ?? []]
    const packages = files.flat(2).map((file) => /^(@[^/]+\/)?[^/]+/.exec(file)?.[0])
    expect(Object.keys(recipe.notices)).toEqual(expect.arrayContaining(packages))
  })

  test('gives a guesser that asks only new keys, and mostly wins', () => {
    const sample = shuffled(builtIn, seededRandom(1)).slice(0, 60)
    const results = playAll(sample, 6, language, ({ knowledge }) => {
      const { letter } = chooseLetter(lexicon, knowledge)
      expect(letters.keys).toContain(letter)
      expect([...knowledge.pattern, ...knowledge.missed]).not.toContain(letter)
      return letter
    })
    expect([...results.values()].filter(Boolean).length / results.size).toBeGreaterThan(0.7)
  })

  test.each(EVIL_LENGTHS)('lets the hint beat every evil keeper of %i letters', (length) => {
    // If this fails, run: npm run evil-lives
    expect(lexicon.secretIndex(length).words.length).toBeGreaterThan(150)
    expect(evilLives(language)[length]).toBe(livesNeeded(lexicon, length) + SPARE_LIVES)
  })

  test.each(EVIL_LENGTHS)('keeps every evil answer true of a word of %i letters', (length) => {
    const random = seededRandom(length)
    const start = firstKnowledge('a'.repeat(length), letters.keys.length, language)
    const guesses: string[] = []
    let knowledge = start
    for (const letter of shuffled([...letters.keys], random)) {
      const { word, spelling, positions } = dodge(lexicon, knowledge, letter, random(100))
      guesses.push(letter)
      knowledge = afterGuess(knowledge, letter, word)
      const replayed = guesses.reduce((known, guess) => afterGuess(known, guess, word), start)
      expect(replayed).toEqual(knowledge)
      expect(positions).toEqual([...word].flatMap((own, place) => (own === letter ? place : [])))
      expect(secrets.get(word)).toBe(spelling)
      expect(keysOf(spelling, language)).toBe(word)
    }
  })
})

test.each([
  ['de', ['Schnecke', 'Bleistift', 'und']],
  ['it', ['capra', 'giraffa', 'della']],
])('the thin dictionary of %s is filled from its frequency lists', async (language, missing) => {
  const { weightOf } = await loadLexicon(language)
  expect(missing.filter((word) => !weightOf(keysOf(word, language)))).toEqual([])
})

test.each([
  ['en', ['which', 'began', 'bigger', 'children'], ['catholic', 'french']],
  ['de', ['nicht', 'hätten', 'Kindern'], ['englisch', 'Russen']],
  ['es', ['aunque', 'estaban', 'hubieras'], ['judío', 'alemán']],
  ['fr', ['pourquoi', 'laquelle', 'avaient'], ['anglais', 'chinois']],
  ['it', ['della', 'vorresti', 'sapevamo'], ['ebrei', 'tedesco']],
  ['pl', ['gdybyśmy', 'jesteś', 'oczach'], ['angielsku']],
  ['pt', ['porque', 'tínhamos', 'daquelas'], ['judeu', 'alemão']],
  ['ru', ['который', 'пойдемте', 'своими'], ['еврей']],
])('no form, small word, people or faith is a secret in %s', async (language, forms, peoples) => {
  const { secrets, showable } = await loadLexicon(language)
  const among = (words) => (word) => words.has(keysOf(word, language))
  expect([...forms, ...peoples].filter(among(secrets))).toEqual([])
  expect(peoples.filter(among(showable))).toEqual([])
})
