import { createHash } from 'node:crypto'
import { cuss } from 'cuss'
import naughtyWords from 'naughty-words'
import { expect, test } from 'vitest'
import { VARIETIES } from '#contract/words'
import { dailyWord, wordsIn } from '../engine/words/pack'
import { valueOf } from '../testing/results'
import { tryDeal } from '../testing/rounds'
import { loadPack } from './packs'

const english = await loadPack('en')

/** On the lists for some other sense that they can have, and innocent where they stand. */
const INNOCENT = 'balls beanbag dong paddy pixie spade spit swallow whites'.split(' ')

test.each(VARIETIES)('%s has 3,000 words: 800 that test an adult, and 450 pictured', (variety) => {
  const words = wordsIn(english, variety)
  expect(words.length).toBeGreaterThanOrEqual(3000)
  expect(words.filter(({ rarity }) => rarity === 4).length).toBeGreaterThanOrEqual(800)
  expect(words.filter(({ picture }) => picture).length).toBeGreaterThanOrEqual(450)
})

test('no word or clue is on a list of offensive words, but for known innocent ones', () => {
  const rated = Object.keys(cuss).filter((word) => cuss[word] > 0)
  const flagged = new Set([...naughtyWords.en, ...rated])
  const used = new Set(
    english.words.flatMap(({ word, clue, americanClue = '' }) =>
      `${word} ${clue} ${americanClue}`.toLowerCase().match(/[a-z]+/g),
    ),
  )
  expect([...used].filter((word) => flagged.has(word) && !INNOCENT.includes(word))).toEqual([])
})

test('each daily word has the category and the clue that it had in release 1', () => {
  const puzzles = english.dailies
    .map((_, day) => dailyWord(english, day))
    .map(({ word, category, clue }) => `${word.toLowerCase()} ${category} ${clue}`)
  expect(createHash('sha256').update(puzzles.join('\n')).digest('hex')).toBe(
    '106d84251e65ebfd8eb1d962defa2cb6154b8a28ed90ea38a2d34b21c80a9293',
  )
})

test.each([
  ['2025-01-01', 'soldier', 2],
  ['2026-12-25', 'slide', 5],
  ['2030-06-15', 'horse', 16],
])('the puzzles of %s are %s and %d', async (date, word, number) => {
  const day = Date.parse(date) / 86_400_000
  const round = valueOf(await tryDeal({ mode: 'guess-number', daily: true }, { day }))
  expect([dailyWord(english, day).word, round.state.secret]).toEqual([word, number])
})
