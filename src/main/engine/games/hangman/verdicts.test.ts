import { describe, expect, test } from 'vitest'
import { after, moveOf, played, refused } from '../../../testing/rounds'
import { replay, viewOf } from '../../core/round'
import { suitsHangman } from '../../words/alphabet/scripts'

const mode = 'hangman'
const keysOf = (round) =>
  viewOf(round)
    .keys.map(({ key }) => key)
    .join('')

test.each([
  ['Straße', 'de', 'STRASSE'],
  ['Strasse', 'de', 'Straße'],
  ['cœur', 'fr', 'coeur'],
  ['élève', 'fr', 'eleve'],
  ['किताब', 'hi', 'किताब'],
  ['שָׁלוֹם', 'he', 'שלום'],
])('%s (%s) is won by %s', async (word, language, typed) => {
  expect(viewOf(await played({ mode, word, language }, typed)).status).toBe('won')
})

test.each([
  ['किताब', 'कुतुब', 'कातिब'],
  ['かぎ', 'かき', 'がき'],
])('%s is not %s, and %s is no repeat of that', async (word, ...wrong) => {
  expect(viewOf(await played({ mode, word }, ...wrong))).toMatchObject({ lives: 4 })
})

test('a whole word of the wrong length is refused for free', async () => {
  const round = await played({ mode, word: 'ice cream' })
  expect(await refused(round, 'ice')).toMatchObject({
    code: 'wrong-length',
    message: 'The word has 8 letters.',
  })
  expect((await refused(round, 'ice creams')).code).toBe('wrong-length')
})

test('a refusal for length does not tell whether the word has an ß', async () => {
  for (const word of ['Straße', 'Garten']) {
    expect(viewOf(await played({ mode, word, language: 'de' }, 'Schloss')).lives).toBe(5)
  }
})

test('under Strict, another accent on a tried letter is free, and the same one is not', async () => {
  const round = await played({ mode, word: 'élève', language: 'fr', strict: true }, 'é')
  expect((await refused(round, 'è')).code).toBe('repeat')
  expect(viewOf(await after(round, 'É')).lostBy).toBe('repeat')
})

test.each([
  ['ٹماٹر', 'ur', 'rtl', 39],
  ['ښوونځی', 'ps', 'rtl', 45],
  ['װאַסער', 'yi', 'rtl', 25],
  ['שלום', 'he', 'rtl', 22],
  ['ねこ', 'ja', 'ltr', 46],
  ['みかん', 'ja', 'ltr', 46],
  ['ジュース', 'ja', 'ltr', 46],
])('%s is played as %s, %s, with %d keys, even if called English', async (word, ...expected) => {
  const { language, direction, keys } = viewOf(await played({ mode, word, language: 'en' }))
  expect([language, direction, keys.length]).toEqual(expected)
})

test('a script with no alphabet of its own gets its letters alone', async () => {
  expect(keysOf(await played({ mode, word: 'แมว' }))).toMatch(/^\p{sc=Thai}+$/u)
})

test('hangman suits alphabets and kana, but not Chinese or Korean', () => {
  const lists = [['cat'], ['ねこ', 'みかん'], ['किताब'], ['学校', 'ねこ'], ['산']]
  expect(lists.map(suitsHangman)).toEqual([true, true, true, false, false])
})

test('the view says what the clue costs', async () => {
  const costIn = async (setup) => viewOf(await played({ mode, ...setup })).clueCost
  expect([await costIn({ list: 'week-1' }), await costIn({ difficulty: 'easy' })]).toEqual([25, 0])
})

describe('a round of release 1 replays as it was judged', () => {
  test.each([
    ['Straße', 'de', ['STRASSE'], { status: 'playing', lives: 5 }],
    ['किताब', 'hi', ['कुतुब'], { status: 'won' }],
    ['élève', 'fr', ['é', 'è'], { lostBy: 'repeat' }],
    ['planet', 'en', ['sun'], { lives: 5 }],
    ['ٹماٹر', 'en', ['a', 'پ'], { lives: 4, direction: 'rtl' }],
    ['みかん', 'en', ['a', 'ア'], { lives: 4 }],
  ])('%s (%s) after %j', (word, language, guesses, expected) => {
    const rules = { lives: 6, strict: true, evil: false, freeClue: false, multiplier: 1 }
    const puzzle = { word, language, source: 'friend', ...rules }
    const record = { setup: { mode, word, language }, puzzle, moves: guesses.map(moveOf) }
    expect(viewOf(replay(record))).toMatchObject(expected)
  })
})
