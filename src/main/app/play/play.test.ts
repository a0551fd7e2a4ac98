import { expect, test } from 'vitest'
import { openHome } from '../../testing/home'

const HOUR = 3_600_000

test.each([
  [{ mode: 'guess-number', level: 'nostradamus' }, '5'],
  [{ mode: 'hangman' }, 'e'],
  [{ mode: 'hangman', evil: true }, 'e'],
  [
    { mode: 'think-number', oneLie: true },
    { type: 'answer', answer: 'lower' },
  ],
  [
    { mode: 'think-word', length: 7 },
    { type: 'positions', positions: [2] },
  ],
])('%j resumes after a restart', async (setup, move) => {
  const home = openHome()
  await home.ask.startRound(setup)
  const view = await home.play(move)
  await home.restart()
  expect((await home.ask.snapshot()).round).toEqual({ ...view, paused: true })
})

test('time spent closed does not count', async () => {
  const home = openHome()
  const setup = { mode: 'guess-number' }
  await home.ask.startRound(setup)
  await home.pass(3000)
  await home.restart(HOUR)
  await home.ask.resume()
  await home.pass(2000)
  await home.finish()
  expect((await home.ask.leaderboard(setup)).entries[0].timeMs).toBe(5000)
})

test('a setup that is refused leaves the round in progress alone', async () => {
  const home = openHome()
  expect((await home.refused.play({ type: 'undo' })).code).toBe('no-round')
  const view = await home.ask.startRound({ mode: 'hangman', category: 'tools' })
  expect((await home.refused.startRound({ mode: 'hangman', category: 'constructor' })).code).toBe(
    'unknown-category',
  )
  expect(await home.ask.currentRound()).toEqual({ ...view, subtitle: 'Tools' })
})

test.each([
  [{ mode: 'hangman', word: 'xylophone', clue: 'Wooden bars' }, /xylophone|Wooden/i],
  [{ mode: 'guess-number', level: 'nostradamus', secret: 123456789 }, /123456789/],
])('what a friend set in %j does not come back', async (setup, secret) => {
  const home = openHome()
  const view = await home.ask.startRound(setup)
  expect(view).toMatchObject({ byFriend: true, ranked: false })
  expect(JSON.stringify([view, await home.ask.snapshot()])).not.toMatch(secret)
})

test('the word that the computer failed to find can be told', async () => {
  const home = openHome()
  await home.ask.startRound({ mode: 'think-word', length: 4 })
  await home.play(...Array(6).fill({ type: 'positions', positions: [] }))
  expect((await home.ask.tellWord('tree')).mismatches).not.toEqual([])
})
