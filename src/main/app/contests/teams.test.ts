import { expect, test } from 'vitest'
import { openHome } from '../../testing/home'
import { pictureAt } from '../play/pictures'

async function withTeams(
  words,
  { names = ['Owls', '', 'שועלים'], rounds = 2, language = 'en' } = {},
) {
  const home = openHome()
  const list = await home.ask.saveWordList({
    name: 'Week 1',
    language,
    words: words.map((word) => ({ word })),
  })
  const view = await home.ask.startTeams({
    names,
    rounds,
    game: { mode: 'hangman', list: list.id },
  })
  const guess = async (...texts) => {
    for (const text of texts) await home.ask.playTeams({ type: 'guess', text })
    return home.ask.currentTeams()
  }
  return { home, view, guess }
}

const pointsOf = ({ teams }) => teams.map(({ points }) => points)

test('teams take turns on one word, and the next word starts with the next team', async () => {
  const { home, view, guess } = await withTeams(['mañana', 'amañan'], { language: 'es' })
  expect(view).toMatchObject({
    turn: 0,
    teams: [{ name: 'Owls' }, { name: 'Team 2' }, { name: 'שועלים' }],
  })
  expect(JSON.stringify(view)).not.toMatch(/mañan/)
  expect(await guess('a')).toMatchObject({ turn: 1, gain: { team: 0, points: 30 } })
  expect((await home.refused.playTeams({ type: 'guess', text: 'a' })).code).toBe('repeat')
  const first = await guess('x', 'ñ', 'm', 'n')
  expect(pointsOf(first)).toEqual([40, 30, 10])

  await home.restart()
  expect(await home.ask.nextTeamsRound()).toMatchObject({ turn: 1, roundNumber: 2, over: false })
  const end = await guess(first.round.secret === 'mañana' ? 'amañan' : 'mañana')
  expect([pointsOf(end), end.over]).toEqual([[40, 110, 10], true])
  expect(end.teams.map(({ place }) => place)).toEqual([2, 1, 3])
  expect((await home.ask.nextTeamsRound()).roundNumber).toBe(2)
})

test('no word comes twice in a game, wherever the last game left the list', async () => {
  const words = ['cat', 'dog', 'hen', 'owl']
  const { home, view } = await withTeams(words, { rounds: 6 })
  expect(view.setup.rounds).toBe(4)
  for (const rounds of [6, 3, 4, 3, 6, 3, 3, 4]) {
    await home.ask.startTeams({ ...view.setup, rounds })
    const asked = []
    for (let over = false; !over; await home.ask.nextTeamsRound()) {
      const end = await home.ask.playTeams({ type: 'give-up' })
      asked.push(end.round.secret)
      over = end.over
    }
    expect(asked).toHaveLength(Math.min(rounds, 4))
    expect(new Set(asked).size).toBe(asked.length)
  }
})

test('teams count for no player, and leave the round in progress alone', async () => {
  const { home, guess } = await withTeams(['cat'])
  const own = await home.ask.startRound({ mode: 'guess-number' })
  await guess('cat')
  await home.ask.endTeams()
  const { round, settings } = await home.ask.snapshot()
  expect([round.id, await home.ask.currentTeams()]).toEqual([own.id, null])
  expect((await home.ask.statistics(settings.playerId)).recent).toEqual([])
})

test.each([
  [{ names: ['Alone'] }, /2 to 6/],
  [{ names: ['Owls', ' owls '] }, /same name/],
  [{ rounds: 0 }, /rounds/],
  [{ game: { mode: 'think-number' } }, /cannot be played in teams/],
  [{ game: { mode: 'hangman', list: 'gone' } }, /no longer here/],
])('%j is refused, and the game in progress stays', async (change, reason) => {
  const { home, view } = await withTeams(['cat'])
  expect((await home.refused.startTeams({ ...view.setup, ...change })).message).toMatch(reason)
  expect(await home.ask.currentTeams()).toEqual(view)
})

test('beginners in teams get new words, which are not told to them', async () => {
  const home = openHome()
  const game = { mode: 'hangman', beginner: true, category: 'animals' }
  const secrets = new Set()
  let view = await home.ask.startTeams({ names: ['', ''], rounds: 10, game })
  for (let word = 0; word < 10; word++) {
    expect(view.round.say).toBeUndefined()
    secrets.add((await home.ask.playTeams({ type: 'give-up' })).round.secret)
    view = await home.ask.nextTeamsRound()
  }
  expect(secrets.size).toBe(10)
})

test('the picture of the teams’ word is there to be drawn', async () => {
  const { ask, world } = openHome()
  const game = { mode: 'hangman', difficulty: 'easy', beginner: true }
  const { round } = await ask.startTeams({ names: ['', ''], rounds: 1, game })
  expect(await pictureAt(world, round.picture)).toMatch(/^<svg/)
})
