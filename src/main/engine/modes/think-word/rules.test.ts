import { expect, test } from 'vitest'
import { inEnglish, refusalOf, valueOf } from '../../../testing/results'
import { after, placesIn, played, refused, tryDeal } from '../../../testing/rounds'
import { isOver, viewOf } from '../../round'
import { checkAnswers } from './check-answers'

const mode = 'think-word'
const at = (...positions) => ({ type: 'positions', positions })

async function answerFor(word) {
  let round = await played({ mode, length: word.length })
  while (!isOver(round)) round = await after(round, placesIn(word, viewOf(round).question))
  return viewOf(round)
}

test('finds a common word', async () => {
  expect(await answerFor('elephant')).toMatchObject({ status: 'won', secret: 'elephant' })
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
  expect(valueOf(checkAnswers(view, ' ZZZZ '))).toEqual({ word: 'zzzz', mismatches: [] })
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
