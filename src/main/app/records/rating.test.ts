import { expect, test } from 'vitest'
import { openHome } from '../../testing/home'
import { backupOf, openSample } from '../../testing/saved'

const mode = 'hangman'

async function ratingsOf(home) {
  const { players } = await home.ask.snapshot()
  const statistics = await Promise.all(players.map(({ id }) => home.ask.statistics(id)))
  return statistics.map(({ games }) => games.find((world) => world.mode === mode).rating)
}

test('a rating is called unsettled until enough has been played', async () => {
  const home = openHome()
  const unsettled = []
  for (let round = 0; round < 16; round++) {
    await home.ask.startRound({ mode: 'crack-safe', rising: true })
    const { outcome } = await home.play(round % 2 ? home.secret() : { type: 'give-up' })
    unsettled.push(outcome.rating.unsettled)
  }
  expect([unsettled[0], unsettled.at(-1)]).toEqual([true, undefined])
})

test('a win raises the rating and a loss lowers it, for that player and language', async () => {
  const home = openHome()
  const won = (await home.win({ mode })).outcome.rating
  await home.ask.startRound({ mode })
  const lost = (await home.play({ type: 'give-up' })).outcome.rating
  expect([Math.sign(won.change), Math.sign(lost.change)]).toEqual([1, -1])
  expect(lost.now).toBe(1000 + won.change + lost.change)

  await home.addPlayer('Bo')
  await home.restart()
  expect(await ratingsOf(home)).toEqual([lost.now, 1000])
  await home.ask.changeSettings({ wordsLanguage: 'de' })
  expect(await ratingsOf(home)).toEqual([1000, 1000])
  const { games } = await home.ask.statistics('first')
  const rated = games.filter(({ rating }) => rating !== undefined)
  expect(Object.fromEntries(rated.map((game) => [game.mode, game.ratedLanguage]))).toEqual({
    hangman: 'de',
    'crack-safe': undefined,
    'five-letters': 'de',
  })
})

test('a round with help, or with a word that was not dealt by level, is not rated', async () => {
  const home = openHome()
  for (const setup of [
    { difficulty: 'easy' },
    { pictures: true },
    { word: 'cat' },
    { daily: true },
  ]) {
    expect((await home.win({ mode, ...setup })).outcome.rating).toBeUndefined()
  }
  await home.ask.startRound({ mode })
  await home.play({ type: 'hint' })
  await home.finish()
  expect(await ratingsOf(home)).toEqual([1000])
})

test('a player’s rung in release 1 gives their first rating', async () => {
  const home = openSample()
  const rungs = home.world.profile.players.all().map(({ rung }) => rung)
  expect(Math.max(...rungs)).toBeGreaterThan(0)
  expect(await ratingsOf(home)).toEqual(rungs.map((rung) => 1000 + 70 * rung))
})

test('two computers that swap backups agree on a rating that counts the rounds of both', async () => {
  const home = openHome()
  await home.win({ mode })
  const school = openHome({ seed: 2 })
  await school.ask.restoreBackup(backupOf(home))
  await home.pass(1000)
  const atHome = (await home.win({ mode })).outcome.rating.now
  await school.pass(2000)
  await school.win({ mode })

  await home.ask.restoreBackup(backupOf(school))
  await school.ask.restoreBackup(backupOf(home))
  expect(await ratingsOf(home)).toEqual(await ratingsOf(school))
  expect((await ratingsOf(home))[0]).toBeGreaterThan(atHome)
})
