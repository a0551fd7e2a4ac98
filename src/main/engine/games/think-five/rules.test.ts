import { expect, test } from 'vitest'
import { openHome } from '../../../testing/home'
import { marksOf } from '../../five/testing/players'
import { keysOf } from '../../words/alphabet/spelling'

const mode = 'think-five'
const MARKS = { O: 'here', '?': 'elsewhere', '-': 'absent' }
const marks = (signs) => ({ type: 'marks', marks: [...signs].map((sign) => MARKS[sign]) })

async function think(home, word, language = 'en') {
  let view = await home.ask.startRound({ mode, language })
  while (view.status === 'playing') {
    const truth = marksOf(keysOf(view.question, language), keysOf(word, language))
    view = await home.play({ type: 'marks', marks: truth })
  }
  return view
}

test.each([
  ['en', 'tiger'],
  ['en', 'cakes'],
  ['en', 'abaft'],
  ['de', 'Größe'],
  ['fr', 'élève'],
  ['pl', 'kotem'],
  ['ru', 'котом'],
])('in %s it finds %s', async (language, word) => {
  const view = await think(openHome(), word, language)
  expect(view).toMatchObject({ status: 'won', secret: word })
  expect(view.history.at(-1).guess).toBe(word.toLowerCase())
})

test.each([
  ['en', 'vodka'],
  ['de', 'kifft'],
  ['pl', 'ćpuna'],
  ['ru', 'гашиш'],
])('in %s it does not say %s, even when nothing else fits', async (language, word) => {
  const view = await think(openHome(), word, language)
  expect(view).toMatchObject({ status: 'lost', fits: 1 })
  expect(JSON.stringify(view)).not.toContain(word)
})

test('marks that cannot be true are refused, with the row that they go against', async () => {
  const home = openHome()
  await home.ask.startRound({ mode })
  expect((await home.refused.play(marks('OOOO?'))).message).toMatch(/nowhere else to go/)
  expect((await home.refused.play(marks('OOOO'))).code).toBe('wrong-length')
  const { question } = await home.play(marks('??-?-'))
  expect((await home.refused.play(marks('-----'))).message).toMatch(/row 1 can’t both be true/)
  expect(await home.ask.currentRound()).toMatchObject({ guesses: 1, question })
})

test('undo brings the question back, also after the end', async () => {
  const home = openHome()
  const { question } = await home.ask.startRound({ mode })
  expect((await home.refused.play({ type: 'undo' })).code).toBe('nothing-to-undo')
  expect((await home.play(marks('OOOOO'))).status).toBe('won')
  expect(await home.play({ type: 'undo' })).toMatchObject({
    status: 'playing',
    question,
    guesses: 0,
  })
})

test('when no word fits, the player’s word shows which row was wrong', async () => {
  const home = openHome()
  await home.ask.startRound({ mode })
  expect((await home.refused.tellWord('tiger')).code).toBe('not-asked')
  const { history, fits } = await think(home, 'tigez')
  expect(fits).toBe(0)
  const wrong = history.flatMap(({ guess, marks }, row) =>
    String(marksOf(guess, 'tiger')) === String(marks) ? [] : row,
  )
  const check = await home.ask.tellWord('tiger')
  expect(check.rows).toEqual(wrong)
  expect(check.mismatches[0]).toBe('Row 1 says there is no R.')
})
