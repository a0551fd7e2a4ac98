import { expect, test } from 'vitest'
import { BABY } from '../../testing/family'
import { openHome } from '../../testing/home'
import { leaderboardsAsCsv } from './leaderboards-csv'

const entriesOf = async (home, setup = BABY) => (await home.ask.leaderboard(setup)).entries

test('numbers rank by guesses, then time, then who was first', async () => {
  const home = openHome()
  const slow = await home.win(BABY, { misses: 1, ms: 9000 })
  const first = await home.win(BABY, { misses: 1, ms: 2000 })
  const second = await home.win(BABY, { misses: 1, ms: 2000 })
  const fewest = await home.win(BABY, { ms: 60_000 })
  expect((await entriesOf(home)).map(({ id }) => id)).toEqual(
    [fewest, first, second, slow].map(({ id }) => id),
  )
  expect(second.outcome.entry.place).toBe(2)
})

test('hangman ranks by score', async () => {
  const home = openHome()
  const easy = { mode: 'hangman', difficulty: 'easy' }
  const weak = await home.win(easy, { misses: 5, ms: 1000 })
  const strong = await home.win(easy, { ms: 9000 })
  expect((await entriesOf(home, easy)).map(({ score }) => score)).toEqual([
    strong.outcome.score,
    weak.outcome.score,
  ])
})

test('a full board takes a faster equal result, and not an exactly equal one', async () => {
  const home = openHome()
  for (let wins = 0; wins < 15; wins++) await home.win(BABY, { ms: 5000 })
  const full = await entriesOf(home)
  expect((await home.win(BABY, { ms: 5000 })).outcome.entry).toBeUndefined()
  expect((await home.refused.signScore('ABC')).code).toBe('not-qualified')
  expect((await home.win(BABY, { ms: 4999 })).outcome.entry.place).toBe(1)
  expect((await entriesOf(home)).slice(1)).toEqual(full.slice(0, 14))
})

test('hardcore has a board apart, and clearing one board leaves the others', async () => {
  const home = openHome()
  const hardcore = { ...BABY, hardcore: true }
  await home.win(BABY)
  await home.win(hardcore)
  expect((await home.ask.clearBoard(BABY)).entries).toEqual([])
  await home.restart()
  expect([(await entriesOf(home)).length, (await entriesOf(home, hardcore)).length]).toEqual([0, 1])
})

test('a win is signed once, and the initials are offered the next time', async () => {
  const home = openHome()
  expect((await home.refused.signScore('A')).code).toBe('not-qualified')
  await home.win(BABY)
  expect((await home.refused.signScore('ABCD')).code).toBe('bad-initials')
  expect((await home.ask.signScore('äb')).outcome.entry).toEqual({
    place: 1,
    initials: 'ÄB',
    signed: true,
  })
  await home.restart()
  expect((await home.refused.signScore('X')).code).toBe('already-signed')
  expect((await home.win(BABY)).outcome.entry).toMatchObject({ initials: 'ÄB', signed: false })
})

test('a kill at the prompt keeps the score, and the prompt', async () => {
  const home = openHome()
  await home.win(BABY)
  await home.pass(100)
  home.launch()
  expect(await entriesOf(home)).toHaveLength(1)
  await home.ask.signScore('ME')
  expect(await entriesOf(home)).toMatchObject([{ initials: 'ME' }])
})

test('two winning moves sent at once make one score', async () => {
  const home = openHome()
  await home.ask.startRound(BABY)
  const move = { type: 'guess', text: String(home.secret()) }
  const [, second] = await Promise.all([home.ask.play(move), home.refused.play(move)])
  expect([second.code, (await entriesOf(home)).length]).toEqual(['round-over', 1])
})

test.each(['9999', { type: 'hint' }])('after %j a win makes no score and no best', async (help) => {
  const home = openHome()
  await home.ask.startRound(BABY)
  expect((await home.play(help)).ranked).toBe(false)
  await home.restart()
  expect((await home.finish()).outcome).toEqual({ score: 0 })
  const { entries, best } = await home.ask.leaderboard(BABY)
  expect([entries, best]).toEqual([[], undefined])
})

test('a best belongs to the player, and is celebrated only when beaten', async () => {
  const home = openHome()
  const bestAfter = async (misses) => (await home.win(BABY, { misses })).outcome.best
  expect([await bestAfter(2), await bestAfter(2), await bestAfter(1)]).toEqual([
    'first',
    undefined,
    'beaten',
  ])
  await home.ask.changeSettings({ playerId: await home.addPlayer('Bo') })
  expect(await bestAfter(5)).toBe('first')
  expect(await home.ask.leaderboard(BABY)).toMatchObject({
    best: { guesses: 6 },
    entries: { length: 4 },
  })
})

test('initials stay text in the CSV', async () => {
  const home = openHome()
  await home.win(BABY, { ms: 1500 })
  await home.ask.signScore('007')
  const [heading, row] = (await leaderboardsAsCsv(home.world)).split('\r\n')
  expect(heading).toContain('Game,Level,Place,Initials,Guesses,Score,Seconds')
  expect(row).toContain("Guess my number,Baby,1,'007,1,400,1.5,2025-06-10 12:00:01")
})
