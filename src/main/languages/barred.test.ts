import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { ok } from '#contract/result'
import { seal, unseal } from '../engine/core/challenge/symbols'
import { initialsOf } from '../engine/core/names'
import { seededRandom, shuffled } from '../engine/core/random'
import { chooseKeys } from '../engine/games/hangman/beginner/choose'
import { deal as dealSpelling } from '../engine/games/spell/deal'
import { wordSearches } from '../engine/paper/word-search'
import { keysOf } from '../engine/words/alphabet/spelling'
import { courseOf } from '../engine/words/course'
import { openHome } from '../testing/home'
import { placesIn } from '../testing/rounds'
import { barredIn } from './barred'
import { loadLexicon } from './dictionary/lexicon'
import { loadLessons } from './lessons'
import { loadPack, WORD_LANGUAGES } from './packs'

const listOf = (language) =>
  readFileSync(new URL(`${language}/barred-words.txt`, import.meta.url), 'utf8').match(/\S+/g)

/** Knows nothing of the game's own check. */
const patternOf = (words) => new RegExp(`(?=(${words.join('|')}))`, 'g')

/** Every line of a grid, in all eight directions, as cells with their places. */
function linesOf(rows) {
  const cells = rows.flatMap((row, y) => row.map((cell, x) => ({ ...cell, x, y })))
  return [({ y }) => y, ({ x }) => x, ({ x, y }) => x - y, ({ x, y }) => x + y].flatMap((lineOf) =>
    [...new Set(cells.map(lineOf))]
      .map((line) => cells.filter((cell) => lineOf(cell) === line))
      .flatMap((line) => [line, line.toReversed()]),
  )
}

function cellsOf({ from, to }) {
  const length = Math.max(to[0] - from[0], to[1] - from[1]) + 1
  const along = (axis, at) => from[axis] + Math.sign(to[axis] - from[axis]) * at
  return Array.from({ length }, (_, at) => `${along(0, at)},${along(1, at)}`)
}

/** The matches that are not simply part of one hidden word. */
function straysIn({ rows, words }, pattern) {
  const hidden = words.map(cellsOf)
  return linesOf(rows).flatMap((line) => {
    const text = line.map(({ letter }) => letter.toLowerCase()).join('')
    return [...text.matchAll(pattern)].flatMap(({ 1: word, index }) => {
      const places = line.slice(index, index + word.length).map(({ x, y }) => `${y},${x}`)
      return hidden.some((own) => places.every((place) => own.includes(place))) ? [] : word
    })
  })
}

describe.each(WORD_LANGUAGES)('in %s', async (language) => {
  const own = listOf(language)
  const rude = patternOf([...own, ...listOf('en')])
  const isRude = (letters) => letters.join('').search(rude) >= 0
  const barred = barredIn(language)
  const words = (await loadPack(language)).words.map(({ word }) => word.toLowerCase())
  // The worst case: made-up words of the same letters as the barred ones.
  const anagrams = own
    .filter(({ length }) => length > 2 && length < 7)
    .map((word, seed) => shuffled([...word], seededRandom(seed)))
    .filter((letters) => !isRude(letters))
    .map((letters) => letters.join(''))

  test('no barred word is known or built in', async () => {
    const lexicon = await loadLexicon(language)
    const isKnown = (word) => {
      const keys = keysOf(word, language)
      return lexicon.weightOf(keys) > 0 && lexicon.spellingOf(keys).toLowerCase() === word
    }
    expect(own.length).toBeGreaterThan(150)
    expect(own.filter((word) => isKnown(word) || words.includes(word))).toEqual([])
  })

  test('no scramble or word with gaps spells one', async () => {
    const random = seededRandom(1)
    const found = []
    for (let at = 0; at < 4000; at++) {
      const word = anagrams[at % anagrams.length]
      const drawWord = () => ok({ word, language, source: 'list/a' })
      const context = { random, drawWord, barred: () => barred }
      const { scrambled, gaps } = (await dealSpelling({ list: 'a' }, context)).value
      const shown = [...word].map((letter, place) => (gaps.includes(place) ? '_' : letter))
      found.push(...[scrambled, shown].filter(isRude))
    }
    expect(found).toEqual([])
  })

  test('no first word is one, and no row of keys spells one', async () => {
    const random = seededRandom(2)
    const course = courseOf(language, await loadLessons(language), [])
    const taught = course.words.map(({ word }) => word)
    expect(taught.filter((word) => barred.mayBe([...word]))).toEqual([])
    const all = [...taught, ...words]
    const rows = Array.from({ length: 3000 }, (_, at) => {
      const reading = { recent: [], read: taught.slice(0, at % 50), letters: {} }
      return chooseKeys(all[at % all.length], { course, reading }, barred, random)
    })
    expect(rows.filter(isRude)).toEqual([])
  })

  test('no code spells one, and each still reads back', () => {
    const random = seededRandom(3)
    const faulty = Array.from({ length: 10_000 }, () => {
      const payload = Array.from({ length: 2 + random(12) }, () => random(32))
      return { payload, code: seal(1, payload, barred) }
    }).filter(
      ({ payload, code }) =>
        isRude(code.toLowerCase().split('-')) ||
        unseal(code).value.payload.join() !== payload.join(),
    )
    expect(faulty).toEqual([])
  })

  test('no word search spells one in any direction', () => {
    const random = seededRandom(4)
    const plain = words.filter((word) => /^\p{L}+$/u.test(word))
    const strays = Array.from({ length: 100 }, (_, at) => {
      const list = shuffled(at % 2 ? plain : anagrams, random).slice(0, 10)
      return straysIn(wordSearches(list, language, barred, random)[0], rude)
    })
    expect(strays.flat()).toEqual([])
  })
})

test.each([
  ['tap', 'pat', 'sat', 'sit', 'tip', 'pit'],
  ['rain', 'rainbow', 'bow', 'snow', 'snowman', 'man'],
  ['at', 'to', 'it', 'is', 'so', 'as', 'in', 'on', 'no', 'an'],
])('a word search holds %s, %s and the like once, in cells of their own', (...list) => {
  for (let seed = 0; seed < 60; seed++) {
    const [search] = wordSearches(list, 'en', barredIn(), seededRandom(seed))
    expect(new Set(search.words.flatMap(cellsOf)).size).toBe(list.join('').length)
    expect(list.flatMap((word) => straysIn(search, patternOf([word])))).toEqual([])
  }
})

test('suggested initials spell nothing', () => {
  expect(['Sexton', 'Ada'].map((name) => initialsOf(name, barredIn()))).toEqual(['SE', 'ADA'])
})

async function keep(home, word, language) {
  const proposed = []
  let round = await home.ask.startRound({ mode: 'think-word', length: word.length, language })
  while (round.status === 'playing') {
    proposed.push(round.pattern.map((known) => known ?? round.question).join(''))
    round = await home.play(placesIn(word, round.question))
  }
  return { round, proposed }
}

test.each([
  ['es', 'horno'],
  ['es', 'collar'],
  ['pl', 'duma'],
  ['ru', 'щука'],
  ['en', 'grape'],
  ['de', 'dick'],
])('in %s the computer proposes no barred word on its way to %s', async (language, word) => {
  const { proposed } = await keep(openHome(), word, language)
  expect(proposed.filter((each) => listOf(language).includes(each))).toEqual([])
})

test('the computer neither solves nor learns a barred word, nor uses one that it had learnt', async () => {
  const home = openHome()
  home.world.profile.remembered.put({ id: 'en/shit', language: 'en', word: 'shit' })
  for (const word of ['shit', 'piss']) {
    expect((await keep(home, word, 'en')).round.status).toBe('lost')
    expect(await home.refused.tellWord(word)).toMatchObject({ code: 'barred-word' })
  }
})
