import { expect, test } from 'vitest'
import { inEnglish, refusalOf, valueOf } from '../../../testing/results'
import { after, placesIn, played, refused, tryDeal } from '../../../testing/rounds'
import { isOver, viewOf } from '../../core/round'
import { checkAnswers } from './check-answers'
import { describeKey } from './view'

const mode = 'think-word'
const at = (...positions) => ({ type: 'positions', positions })

async function answerFor(word, language) {
  let round = await played({ mode, length: word.length, language })
  while (!isOver(round)) round = await after(round, placesIn(word, viewOf(round).question))
  return viewOf(round)
}

test('finds a common word', async () => {
  expect(await answerFor('elephant')).toMatchObject({ status: 'won', secret: 'elephant' })
})

test.each([
  ['fr', 'ecole', 'école', 'ÉCOLE'],
  ['es', 'mañana', 'mañana', 'MAÑANA'],
  ['de', 'straße', 'Straße', 'STRAßE'],
  ['de', 'stunde', 'Stunde', 'STUNDE'],
  ['de', 'laufen', 'laufen', 'LAUFEN'],
  ['pl', 'książka', 'książka', 'KSIĄŻKA'],
  ['ru', 'собака', 'собака', 'СОБАКА'],
])('in %s, finds %s by its keys and writes it as %s', async (language, keys, secret, board) => {
  const view = await answerFor(keys, language)
  expect(view).toMatchObject({ status: 'won', language, secret })
  expect(view.tiles.map(({ glyph }) => glyph).join('')).toBe(board)
})

test.each([
  ['fr', 'e', false, { label: 'E', includes: [...'ÉÈÊË'], apart: [] }],
  ['fr', 's', true, { label: 'S', includes: [], apart: [...'ÆŒ'] }],
  ['es', 'n', false, { label: 'N', includes: [], apart: ['Ñ'] }],
  ['pl', 'z', false, { label: 'Z', includes: [], apart: [...'ŹŻ'] }],
  ['ru', 'е', true, { label: 'Е', includes: ['Ё'], apart: [] }],
  ['en', 'e', true, { label: 'E', includes: [], apart: [] }],
])('in %s, says what the key %s stands for', (language, key, first, asked) => {
  expect(describeKey(key, language, first)).toEqual(asked)
})

test('refuses a language that has no dictionary', async () => {
  expect(refusalOf(await tryDeal({ mode, length: 5, language: 'fi' })).code).toBe(
    'unknown-language',
  )
})

test.each([2, 21])('refuses a length of %d', async (length) => {
  expect(refusalOf(await tryDeal({ mode, length })).code).toBe('bad-length')
})

test('refuses a place that is taken or is not there', async () => {
  const round = await played({ mode, length: 5 }, at(1, 1))
  expect(viewOf(round).history[0].found).toBe(1)
  expect((await refused(round, at(0, 1))).code).toBe('place-taken')
  expect((await refused(round, at(5))).code).toBe('bad-place')
})

test('a miss costs a life and thins the words, and undo gives both back', async () => {
  const start = await played({ mode, length: 5 })
  const missed = await after(start, at())
  expect(viewOf(missed).lives).toBe(5)
  expect(viewOf(missed).fits).toBeLessThan(viewOf(start).fits)
  expect(viewOf(await after(missed, { type: 'undo' }))).toEqual(viewOf(start))
})

test('after six misses it asks for the word, and points out answers that did not match', async () => {
  const view = await answerFor('zzzz')
  expect(view).toMatchObject({ status: 'lost', lives: 0, guesses: 6 })
  const asked = view.history[0].guess
  expect(valueOf(checkAnswers(view, ' ZZZZ '))).toEqual({
    word: 'zzzz',
    language: 'en',
    mismatches: [],
    remembered: true,
  })
  expect(valueOf(checkAnswers(view, 'жжжж')).remembered).toBe(false)
  expect(inEnglish(valueOf(checkAnswers(view, `${asked}z${asked}z`))).mismatches).toEqual([
    `You said ${asked} was not in the word, but it is in places 1 and 3.`,
  ])
  expect(refusalOf(checkAnswers(view, 'zzz')).code).toBe('bad-length')
  expect(refusalOf(checkAnswers(view, 'zz-z')).code).toBe('not-a-word')
})

test('it does not ask for the word while it is still guessing', async () => {
  const view = viewOf(await played({ mode, length: 4 }))
  expect(refusalOf(checkAnswers(view, 'word')).code).toBe('not-asked')
})
