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
  expect(
    await home.ask.savePlayer({ id, name: 'Ada King', initials: '', colour: 'blue' }),
  ).toMatchObject({ id, name: 'Ada King', initials: 'AK', colour: 'blue' })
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
  expect(mentions.map(([name]) => name)).toEqual([])
})

test('settings are announced and remembered', async () => {
  const home = openHome()
  const settings = await home.ask.changeSettings({ picture: 'balloons' })
  expect(home.events.at(-1).overview.settings).toEqual(settings)
  await home.restart()
  expect((await home.ask.snapshot()).settings).toEqual({ ...settings, picture: 'balloons' })
})

test('options belong to the player, and the look and sound to the computer', async () => {
  const home = openHome()
  await home.ask.changeSettings({ picture: 'balloons', layout: 'azerty', theme: 'dark' })
  const playerId = await home.addPlayer('Bo')
  expect(await home.ask.changeSettings({ playerId, strict: true, muted: true })).toMatchObject({
    picture: 'gallows',
    layout: 'azerty',
    theme: 'dark',
    strict: true,
  })
  await home.restart()
  expect(await home.ask.changeSettings({ playerId: 'first' })).toMatchObject({
    picture: 'balloons',
    strict: false,
    muted: true,
  })
})

test('each player has their own round, whose clock stands while another plays', async () => {
  const home = openHome()
  const playerId = await home.addPlayer('Bo')
  const run = await home.ask.startRound({ ...BABY, clock: true })
  await home.pass(3000)
  await home.ask.changeSettings({ playerId })
  expect(await home.ask.currentRound()).toBeNull()
  const other = await home.ask.startRound(BABY)
  await home.pass(200_000)
  await home.restart()
  expect((await home.ask.currentRound()).id).toBe(other.id)
  await home.ask.changeSettings({ playerId: 'first' })
  expect(await home.ask.currentRound()).toMatchObject({
    id: run.id,
    clock: { paused: true, leftMs: run.clock.leftMs - 3000 },
  })
})

test('a match turn is played whoever is current, and replaces nobody’s own round', async () => {
  const home = openHome()
  const players = [await home.addPlayer('Bo'), await home.addPlayer('Cy')]
  const own = await home.ask.startRound(BABY)
  await home.ask.startMatch({ players, rounds: 1, keeper: 'computer', game: BABY })
  const turn = await home.ask.playTurn()
  await home.ask.changeSettings({ playerId: players[1] })
  expect(await home.ask.currentRound()).toBeNull()
  await home.ask.playTurn()
  expect(await home.finish()).toMatchObject({ id: turn.id, playerId: players[0], status: 'won' })
  await home.ask.changeSettings({ playerId: 'first' })
  expect((await home.ask.currentRound()).id).toBe(own.id)
})

test('the first player can be saved as given, and keeps a name that follows the language', async () => {
  const home = openHome()
  const [player] = (await home.ask.snapshot()).players
  expect(await home.ask.savePlayer({ ...player, colour: 'gold' })).toEqual({
    ...player,
    colour: 'gold',
  })
  expect(home.world.profile.players.get('first')).toMatchObject({ initials: '???', namedAt: '' })
})
