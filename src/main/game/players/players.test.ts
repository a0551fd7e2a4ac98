import { expect, test } from 'vitest'
import { BABY } from '../../testing/family'
import { openHome } from '../../testing/home'

test.each(['J.R.', 'constructor', '__proto__', '李', 'a/b'])(
  '%s can play, and is remembered',
  async (name) => {
    const home = openHome()
    const playerId = await home.addPlayer(name)
    await home.ask.changeSettings({ playerId })
    await home.win(BABY)
    await home.restart()
    const { players, settings, notices } = await home.ask.snapshot()
    expect([players.map((player) => player.name), settings.playerId, notices]).toEqual([
      ['Player 1', name],
      playerId,
      [],
    ])
    expect((await home.ask.statistics(playerId)).games[0].won).toBe(1)
  },
)

test.each([
  [' ', 'bad-name'],
  ['x'.repeat(25), 'bad-name'],
  [' player  1', 'name-taken'],
])('the name %j is refused', async (name, code) => {
  expect((await openHome().refused.savePlayer({ name, initials: '', colour: 'teal' })).code).toBe(
    code,
  )
})

test('a renamed player keeps their records', async () => {
  const home = openHome()
  const { playerId: id } = await home.win(BABY)
  expect(await home.ask.savePlayer({ id, name: 'Ada King', initials: '', colour: 'blue' })).toEqual(
    { id, name: 'Ada King', initials: 'AK', colour: 'blue' },
  )
  expect((await home.ask.leaderboard(BABY)).best.guesses).toBe(1)
})

test('deleting a player takes their records and their match, and leaves the shared boards', async () => {
  const home = openHome()
  const playerId = await home.addPlayer('Bo')
  await home.ask.changeSettings({ playerId })
  await home.win(BABY)
  await home.win({ mode: 'hangman', daily: true })
  await home.ask.startMatch({
    players: ['first', playerId],
    rounds: 1,
    keeper: 'computer',
    game: BABY,
  })
  await home.ask.playTurn()
  await home.ask.deletePlayer(playerId)
  expect([await home.ask.currentMatch(), await home.ask.currentRound()]).toEqual([null, null])
  expect((await home.ask.leaderboard(BABY)).entries).toMatchObject([{ initials: 'BO' }])
  expect((await home.ask.snapshot()).settings.playerId).toBe('first')
  expect((await home.refused.deletePlayer('first')).code).toBe('last-player')

  await home.quit()
  const mentions = Object.entries(home.files()).filter(([, text]) => text.includes(playerId))
  expect(mentions.map(([name]) => name)).toEqual(['settings.copy.json', 'settings.json'])
})

test('settings are announced and remembered', async () => {
  const home = openHome()
  const settings = await home.ask.changeSettings({ picture: 'balloons' })
  expect(home.events.at(-1).household.settings).toEqual(settings)
  await home.restart()
  expect((await home.ask.snapshot()).settings).toEqual({ ...settings, picture: 'balloons' })
})
