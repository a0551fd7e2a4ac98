import { expect, test } from 'vitest'
import { ok } from '#contract/result'
import { valueOf } from '../../../testing/results'
import { after, refused, tryDeal } from '../../../testing/rounds'
import { seededRandom } from '../../core/random'
import { replay, viewOf } from '../../core/round'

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
  ['niño', 'es', 'NIN\u0303O', 'won'],
  ['niño', 'es', 'nino', 'playing'],
  ['élève', 'fr', 'eleve', 'playing'],
  ['Straße', 'de', 'straße', 'playing'],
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
  ['phone', 'fone'],
  ['write', 'rite'],
  ['know', 'k'],
])('at the gaps of %s, %s is marked as it was typed', async (word, typed) => {
  const round = await after(await dealt(word, { step: 'gaps' }), typed)
  expect(round.game.attempt(round.state).misspellings).toEqual([typed])
})

test('the missing letters alone fill the gaps, and only the gaps', async () => {
  const round = await dealt('separate', { step: 'gaps' })
  const missing = [...'separate'].filter((_, at) => !viewOf(round).pattern[at]).join('')
  expect(viewOf(await after(round, missing)).status).toBe('won')
  expect(viewOf(await after(await dealt('separate'), missing)).status).toBe('playing')
})

test('a round of release 2 replays as it was judged then', async () => {
  const statusOf = async (word, text) => {
    const { record } = await dealt(word, { language: 'fr' })
    const puzzle = { ...record.puzzle, key: undefined }
    return viewOf(replay({ ...record, puzzle, moves: [{ type: 'guess', text }] })).status
  }
  expect([await statusOf('Paris', 'paris'), await statusOf('nœud', 'noeud')]).toEqual([
    'won',
    'playing',
  ])
})
