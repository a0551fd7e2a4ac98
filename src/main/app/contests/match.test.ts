import { expect, test } from 'vitest'
import { spell } from '../../engine/words/alphabet/spelling'
import { BABY } from '../../testing/family'
import { openHome } from '../../testing/home'

async function openMatch(options = {}) {
  const home = openHome()
  const players = [await home.addPlayer('Ann'), await home.addPlayer('Bo')]
  const setup = { players, rounds: 2, keeper: 'computer', game: BABY, ...options }
  await home.ask.startMatch(setup)
  return { home, setup }
}

const tableOf = ({ standings }) =>
  standings.map(({ player, place, points, turns }) => [player.name, place, points, turns])

test('turns rotate, survive restarts and can end in a tie, off the boards', async () => {
  const { home } = await openMatch()
  const guessers = []
  for (const misses of [0, 1, 0, 1]) {
    guessers.push((await home.ask.currentMatch()).turn.guesser.name)
    await home.ask.playTurn()
    await home.restart()
    await home.finish(misses)
  }
  const match = await home.ask.currentMatch()
  expect(guessers).toEqual(['Ann', 'Bo', 'Bo', 'Ann'])
  expect(tableOf(match)).toEqual([
    ['Ann', 1, 600, 2],
    ['Bo', 1, 600, 2],
  ])
  expect([match.turn, (await home.refused.playTurn()).code]).toEqual([undefined, 'no-turn'])
  expect((await home.ask.leaderboard(BABY)).entries).toEqual([])
})

test('leaving a turn for another game gives no second try', async () => {
  const { home } = await openMatch({ game: { mode: 'hangman' } })
  await home.ask.playTurn()
  const left = await home.play('z')
  await home.ask.startRound(BABY)
  await home.restart()
  expect((await home.ask.currentMatch()).turn.begun).toBe(true)
  expect(await home.ask.playTurn()).toEqual(left)
})

test('there are no hints, and the cheat scores nothing', async () => {
  const { home } = await openMatch()
  expect((await home.ask.playTurn()).hintOnOffer).toBe(false)
  expect((await home.refused.play({ type: 'hint' })).code).toBe('no-hint')
  await home.play('9999')
  await home.finish()
  expect(tableOf(await home.ask.currentMatch())[0]).toEqual(['Ann', 1, 0, 1])
})

test('a keeper’s secret is needed, checked and kept out of sight', async () => {
  const { home } = await openMatch({ keeper: 'players', game: { mode: 'hangman' } })
  expect((await home.ask.currentMatch()).turn.keeper.name).toBe('Bo')
  expect((await home.refused.playTurn()).code).toBe('no-secret')
  expect((await home.refused.playTurn({ text: '123' })).code).toBe('no-letter')
  const view = await home.ask.playTurn({ text: 'walrus', clue: 'tusks' })
  expect(JSON.stringify([view, await home.ask.currentMatch()])).not.toMatch(/walrus|tusks/)
  expect((await home.play('walrus')).status).toBe('won')
})

test('a match that cannot be played leaves the present one alone', async () => {
  const { home, setup } = await openMatch()
  const before = await home.ask.currentMatch()
  const [ann] = setup.players
  for (const fault of [
    { players: [ann, ann] },
    { players: [ann, 'nobody'] },
    { rounds: 0 },
    { rounds: 11 },
  ]) {
    await home.refused.startMatch({ ...setup, ...fault })
  }
  expect(await home.ask.currentMatch()).toEqual(before)
})

test('ending a match ends its turn', async () => {
  const { home } = await openMatch()
  await home.ask.playTurn()
  await home.ask.endMatch()
  expect([await home.ask.currentMatch(), await home.ask.currentRound()]).toEqual([null, null])
})

test('players at different levels get even points, and each their own range', async () => {
  const { home, setup } = await openMatch()
  const [ann, bo] = setup.players
  await home.ask.startMatch({ ...setup, rounds: 1, levels: { [bo]: 'advanced' } })
  expect((await home.ask.playTurn()).range.max).toBe(10)
  await home.finish(2)
  expect((await home.ask.currentMatch()).turn.game.range.max).toBe(1000)
  await home.ask.playTurn()
  await home.finish(8)
  // Three guesses of ten and nine of a thousand are each about what perfect play takes.
  expect(tableOf(await home.ask.currentMatch())).toEqual([
    ['Bo', 1, 95, 1],
    ['Ann', 2, 82, 1],
  ])
  expect((await home.refused.startMatch({ ...setup, levels: { [ann]: 'hard' } })).code).toBe(
    'bad-match',
  )
})

test('a flawless word is worth the same to a beginner and on Hard, in any category', async () => {
  const { home, setup } = await openMatch()
  const game = { mode: 'hangman', difficulty: 'hard', category: 'birds', language: 'es' }
  await home.ask.startMatch({
    ...setup,
    game,
    rounds: 1,
    levels: { [setup.players[0]]: 'beginner' },
  })
  for (const beginner of [true, false]) {
    let view = await home.ask.playTurn()
    expect(view).toMatchObject({ beginner, subtitle: 'Birds', language: 'es' })
    const keys = new Set(spell(home.secret(), 'es').map(({ key }) => key))
    view = await home.play(...keys)
    expect(view.outcome.score).toBe(100)
  }
})

test('a match and a run against the clock deal from a list', async () => {
  const { home, setup } = await openMatch()
  const list = await home.ask.saveWordList({
    name: 'One',
    language: 'fr',
    words: [{ word: 'élève' }],
  })
  const game = { mode: 'hangman', list: list.id }
  await home.ask.startMatch({ ...setup, game })
  await home.ask.playTurn()
  expect((await home.play('élève')).secret).toBe('élève')
  await home.ask.startRound({ ...game, clock: true })
  expect((await home.play('élève', 'élève')).clock.solved).toBe(2)
  await home.ask.deleteWordList(list.id)
  expect((await home.refused.startMatch({ ...setup, game })).code).toBe('unknown-list')
})
