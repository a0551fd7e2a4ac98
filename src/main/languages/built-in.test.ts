import { createHash } from 'node:crypto'
import { cuss } from 'cuss'
import naughtyWords from 'naughty-words'
import { expect, test } from 'vitest'
import { valueOf } from '../testing/results'
import { tryDeal } from '../testing/rounds'
import { BUILT_IN_WORDS, dailyWord } from './built-in'

const DAILY_CYCLE = 731
const wordsIn = (text) => text.toLowerCase().match(/[a-z]+/g)
const wordsWhere = (isFaulty) => BUILT_IN_WORDS.filter(isFaulty).map(({ word }) => word)

/** On the lists for some other sense that they can have, and innocent where they stand. */
const INNOCENT = 'balls beanbag dong paddy pixie spade spit swallow whites'.split(' ')

test('there are at least 1,500 words in at least 20 categories', () => {
  expect(BUILT_IN_WORDS.length).toBeGreaterThanOrEqual(1500)
  expect(new Set(BUILT_IN_WORDS.map(({ category }) => category)).size).toBeGreaterThanOrEqual(20)
})

test('each is plain letters with a rarity and a short clue', () => {
  expect(wordsWhere(({ word }) => !/^[a-z]{3,20}$/.test(word))).toEqual([])
  expect(wordsWhere(({ rarity }) => ![1, 2, 3].includes(rarity))).toEqual([])
  expect(wordsWhere(({ clue }) => !/^\S.{5,80}\S$/.test(clue))).toEqual([])
})

test.each(['word', 'clue'])('no %s comes twice', (field) => {
  const all = BUILT_IN_WORDS.map((entry) => entry[field])
  expect(all.filter((value, at) => all.indexOf(value) !== at)).toEqual([])
})

test('no clue contains its word', () => {
  expect(wordsWhere(({ word, clue }) => clue.toLowerCase().includes(word))).toEqual([])
})

test('no word or clue is on a list of offensive words, but for known innocent ones', () => {
  const rated = Object.keys(cuss).filter((word) => cuss[word] > 0)
  const flagged = new Set([...naughtyWords.en, ...rated])
  const used = new Set(BUILT_IN_WORDS.flatMap(({ word, clue }) => [word, ...wordsIn(clue)]))
  expect([...used].filter((word) => flagged.has(word) && !INNOCENT.includes(word))).toEqual([])
})

test('the daily words are all in a category, never repeat within two years, and are frozen', () => {
  const cycle = Array.from({ length: DAILY_CYCLE }, (_, day) => dailyWord(day).word)
  expect(new Set(cycle).size).toBe(DAILY_CYCLE)
  expect(dailyWord(DAILY_CYCLE).word).toBe(cycle[0])
  expect(
    createHash('sha256')
      .update(`${cycle.join('\n')}\n`)
      .digest('hex'),
  ).toBe('ac9b59419f16cf75f6a0de23c5e3434950c7e71fd8297d99bc94d5839e26ed76')
})

test.each([
  ['2025-01-01', 'soldier', 2],
  ['2026-12-25', 'slide', 5],
  ['2030-06-15', 'horse', 16],
])('the puzzles of %s are %s and %d', async (date, word, number) => {
  const day = Date.parse(date) / 86_400_000
  const round = valueOf(await tryDeal({ mode: 'guess-number', daily: true }, { day }))
  expect([dailyWord(day).word, round.state.secret]).toEqual([word, number])
})
