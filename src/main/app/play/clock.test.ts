import { expect, test, vi } from 'vitest'
import { openHome } from '../../testing/home'

const RACE = { mode: 'guess-number', level: 'baby', clock: true }
const clockOf = async (home) => (await home.ask.currentRound()).clock

test.each([RACE, { mode: 'hangman', clock: true }])(
  '%j deals on until time is up, then scores what was solved',
  async (setup) => {
    const home = openHome()
    await home.win(setup, { ms: 10_000 })
    await home.finish(2)
    const secret = home.secret()
    expect(await home.play({ type: 'give-up' })).toMatchObject({
      status: 'playing',
      clock: { leftMs: 110_000, solved: 2, previous: { secret, won: false } },
    })
    await home.pass(110_000)
    expect(home.events.at(-1).round).toMatchObject({
      secret: home.secret(),
      clock: { leftMs: 0, paused: false },
      outcome: { score: 2 },
    })
    expect((await home.refused.play({ type: 'guess', text: '1' })).code).toBe('round-over')
    await home.ask.signScore('ZIP')
    expect((await home.ask.leaderboard(setup)).entries).toMatchObject([
      { initials: 'ZIP', score: 2, guesses: 4 },
    ])
    expect((await home.ask.leaderboard({ ...setup, clock: false })).entries).toEqual([])
  },
)

test.each([-1, 1])('moving the system time by %d year does nothing', async (years) => {
  const home = openHome()
  await home.ask.startRound(RACE)
  await home.pass(1000)
  home.now = new Date(2025 + years, 5, 10)
  expect((await clockOf(home)).leftMs).toBe(119_000)
})

test('a pause or a restart stops the clock and refuses moves', async () => {
  const home = openHome()
  await home.ask.startRound(RACE)
  for (const stop of [() => home.ask.pause(), () => home.restart(500_000)]) {
    await home.pass(5000)
    await stop()
    await home.pass(500_000)
    expect((await home.refused.play({ type: 'guess', text: '1' })).code).toBe('paused')
    await home.ask.resume()
  }
  expect(await clockOf(home)).toMatchObject({ leftMs: 110_000, paused: false })
})

test('a kill gives back no more than a few seconds of thinking time', async () => {
  const home = openHome()
  await home.ask.startRound(RACE)
  await home.pass(61_000)
  home.launch()
  expect((await clockOf(home)).leftMs).toBe(60_000)
})

test('a move that beats a late alarm does not count', async () => {
  const home = openHome()
  await home.ask.startRound(RACE)
  vi.clearAllTimers()
  await home.pass(120_000)
  expect((await home.refused.play({ type: 'guess', text: String(home.secret()) })).code).toBe(
    'round-over',
  )
  expect((await home.ask.leaderboard(RACE)).entries).toEqual([])
})

test('one revealed puzzle takes the whole run off the board', async () => {
  const home = openHome()
  await home.ask.startRound(RACE)
  await home.play('9999')
  await home.finish()
  await home.finish()
  await home.pass(120_000)
  expect((await home.ask.leaderboard(RACE)).entries).toEqual([])
})

test('a run that was left does not ring in the next round', async () => {
  const home = openHome()
  await home.ask.startRound(RACE)
  await home.ask.startRound({ mode: 'hangman' })
  await home.pass(200_000)
  expect([home.events, (await home.ask.currentRound()).status]).toEqual([[], 'playing'])
})

test('nobody may choose the secret of a run', async () => {
  expect((await openHome().refused.startRound({ ...RACE, secret: 3 })).code).toBe('no-clock')
})
