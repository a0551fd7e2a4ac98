import fc from 'fast-check'
import { expect, test } from 'vitest'
import { ok } from '#contract/result'
import { valueOf } from '../../../testing/results'
import { after, refused, tryDeal } from '../../../testing/rounds'
import { seededRandom } from '../../core/random'
import { viewOf } from '../../core/round'
import { align } from './alignment'
import { withBlanks } from './view'

const HINT = { type: 'hint' }

async function dealt(word, { language = 'en', seed = 1, ...practice } = {}) {
  const drawWord = () =>
    ok({
      word,
      language,
      source: 'list/x',
      practice: { step: 'whole', characters: '', ...practice },
    })
  const random = seededRandom(seed)
  return valueOf(await tryDeal({ mode: 'spell', list: 'x' }, { drawWord, random }))
}

test.each([
  ['LIBARY', 'library', ['3 missing r']],
  ['rabit', 'rabbit', ['3 missing b']],
  ['untill', 'until', ['5 extra l']],
  ['seperate', 'separate', ['3 wrong a']],
  ['freind', 'friend', ['2 swapped i', '3 swapped e']],
  ['eleve', 'élève', ['0 accent é', '2 accent è']],
  ['neccesary', 'necessary', ['3 extra c', '6 missing s']],
  ['icecream', 'ice cream', ['3 missing  ']],
  ['чаи', 'чай', ['2 wrong й']],
  ['febuary', 'February', ['3 missing r']],
])('%s is set over %s', (typed, word, slips) => {
  const marks = align(typed, word, 'en').map(
    (mark, at) => `${at} ${mark.kind} ${mark.wanted || mark.typed}`,
  )
  expect(marks.filter((mark) => !mark.includes('right'))).toEqual(slips)
})

test('an alignment holds every letter of both words, in order', () => {
  const word = fc.string({ unit: fc.constantFrom(...'abeé'), maxLength: 9 })
  const property = fc.property(word, word, (typed, wanted) => {
    const marks = align(typed, wanted, 'fr')
    expect(marks.map((mark) => mark.typed).join('')).toBe(typed)
    expect(marks.map((mark) => mark.wanted).join('')).toBe(wanted)
    expect(marks.every(({ kind }) => kind === 'right')).toBe(typed === wanted)
  })
  fc.assert(property, { seed: 1 })
})

test.each([
  ['niño', 'es', 'NIN\u0303O', 'won'],
  ['niño', 'es', 'nino', 'playing'],
  ['élève', 'fr', 'eleve', 'playing'],
  ['Straße', 'de', 'straße', 'won'],
  ['Straße', 'de', 'strasse', 'playing'],
  ["don't", 'en', ' don’t ', 'won'],
  ["don't", 'en', 'dont', 'playing'],
  ['ılık', 'tr', 'ILIK', 'won'],
  ['κόσμος', 'el', 'κόσμοσ', 'won'],
])('%s (%s) answered with %s is %s', async (word, language, typed, status) => {
  expect(viewOf(await after(await dealt(word, { language }), typed)).status).toBe(status)
})

test('after a slip the word has to be typed right, and an empty answer is no slip', async () => {
  const round = await after(await dealt('library'), 'libary', 'liberry')
  expect(viewOf(round)).toMatchObject({ status: 'playing', model: 'library', guesses: 2 })
  expect((await refused(round, ' ')).code).toBe('empty-word')
  const done = await after(round, 'library')
  expect(viewOf(done).say).toBeUndefined()
  expect(done.game.attempt(done.state)).toMatchObject({
    right: false,
    misspellings: ['libary', 'liberry'],
  })
})

test('each hint goes back a step, and the last shows the word', async () => {
  const whole = await dealt('ice cream')
  expect(viewOf(whole).pattern).toBeUndefined()
  expect(viewOf(await after(whole, HINT)).pattern.filter((letter) => !letter)).toHaveLength(3)
  expect(
    viewOf(await after(whole, HINT, HINT))
      .scrambled.toSorted()
      .join(''),
  ).toBe('acceeimr')
  const shown = await after(whole, HINT, HINT, HINT)
  expect(viewOf(shown)).toMatchObject({ model: 'ice cream', hintOnOffer: false })
  expect((await refused(shown, HINT)).code).toBe('no-hint')
})

test('the gaps hold the letter that went wrong, and a scramble is never the word', async () => {
  for (let seed = 0; seed < 20; seed++) {
    const gaps = await dealt('separate', { step: 'gaps', slip: 'seperate', seed })
    expect(viewOf(gaps).pattern[3]).toBeNull()
    expect(viewOf(await dealt('at', { step: 'unscramble', seed })).scrambled).toEqual(['t', 'a'])
  }
})

test('the keys are the same for every word of a list, and can type each', async () => {
  const words = ['mesa', 'árbol', 'buenos días']
  const practice = { language: 'es', characters: words.join('') }
  const keyboards = new Set()
  for (const word of words) {
    keyboards.add(viewOf(await dealt(word, practice)).keys.reduce((all, { key }) => all + key, ''))
  }
  expect([...keyboards]).toEqual(['abcdefghijklmnñopqrstuvwxyz áéíóúü'])
})

test.each([
  ['Cat and caterpillar, cat!', 'cat', '___ and caterpillar, ___!'],
  ['She is jumping', 'jump', 'She is ___ing'],
  ['A _____ purrs', 'cat', 'A ___ purrs'],
  ['I like C++', 'c++', 'I like ___'],
])('the clue “%s” does not spell %s', (clue, word, shown) => {
  expect(withBlanks(clue, word)).toBe(shown)
})
