import { expect, test } from 'vitest'
import { BABY } from '../../testing/family'
import { openHome } from '../../testing/home'

async function statisticsOf(home) {
  await home.graded()
  return home.ask.statistics('first')
}

test('counts rounds, streaks and guesses beside perfect play', async () => {
  const home = openHome()
  await home.win(BABY, { misses: 2 })
  await home.win(BABY)
  await home.ask.startRound(BABY)
  await home.play({ type: 'give-up' })
  const { games, recent } = await statisticsOf(home)
  expect(games[0]).toMatchObject({ played: 3, won: 2, streak: 0, bestStreak: 2 })
  expect(games[0].spreads).toEqual([
    {
      name: 'Baby',
      unit: 'guesses',
      counts: [0, 1, 0, 1],
      lost: 1,
      perfect: [0, 0.3, 0.6, 1.2, 0.9],
      rival: 'perfect',
    },
  ])
  expect(recent.map(({ won, reviewable }) => [won, reviewable])).toEqual([
    [false, false],
    [true, true],
    [true, true],
  ])
})

test('a round given up, abandoned or lost under Strict is charted as lost, not as misses', async () => {
  const home = openHome()
  const owl = { mode: 'hangman', word: 'owl', strict: true }
  for (const moves of [['o', { type: 'give-up' }], ['z'], ['z', 'z'], ['z', 'owl']]) {
    await home.ask.startRound(owl)
    await home.play(...moves)
  }
  const { spreads } = (await statisticsOf(home)).games.find(({ mode }) => mode === 'hangman')
  expect(spreads).toMatchObject([{ counts: [0, 1], lost: 3 }])
})

test('each game keeps its own recent rounds, which can still be reviewed', async () => {
  const home = openHome()
  const { id } = await home.win({ mode: 'hangman', word: 'owl' }, { misses: 1 })
  for (let round = 0; round < 32; round++) await home.win(BABY)
  const grown = await statisticsOf(home)
  expect(grown.recent.map(({ mode }) => mode)).toEqual([...Array(30).fill(BABY.mode), 'hangman'])
  expect((await home.ask.review(id)).steps).toHaveLength(2)
  home.world.profile.statistics.clear()
  expect(await statisticsOf(home)).toEqual(grown)
})

test.each([BABY, { ...BABY, clock: true }, { mode: 'hangman' }])(
  'the coach’s mark for %j joins the skill chart',
  async (setup) => {
    const home = openHome()
    await home.win(setup, { misses: 1 })
    const { games, recent } = await statisticsOf(home)
    const { skill } = await home.ask.review(recent[0].id)
    expect(recent[0].skill).toBe(skill)
    expect(games.find(({ mode }) => mode === setup.mode).skill).toEqual([
      { period: '2025-06-10', skill },
    ])
  },
)

test('the latest rounds are listed, and every one is kept in full', async () => {
  const home = openHome()
  const oldest = await home.win(BABY)
  for (let round = 1; round < 110; round++) await home.win(BABY)
  const { games, recent } = await statisticsOf(home)
  expect([games[0].played, recent.length]).toEqual([110, 30])
  await home.restart()
  expect((await home.ask.review(oldest.id)).steps).toHaveLength(1)
})

test.each(['#9999', { type: 'hint' }])(
  'a win after %j is marked, and raises neither Won nor Streak',
  async (help) => {
    const home = openHome()
    await home.win(BABY)
    await home.ask.startRound(BABY)
    await home.play(help)
    await home.finish()
    const { games, recent } = await statisticsOf(home)
    expect(games[0]).toMatchObject({ played: 2, won: 1, streak: 1, bestStreak: 1 })
    expect(recent.map(({ helped }) => helped)).toEqual([true, false])
  },
)

test('a round of 60 guesses is charted as 60', async () => {
  const home = openHome()
  await home.ask.startRound({ mode: 'guess-number', secret: 60 })
  await home.play(...Array.from({ length: 60 }, (_, at) => at + 1))
  expect((await statisticsOf(home)).games[0].spreads[0].counts.indexOf(1)).toBe(60)
})

test('a round that left no choice enters no skill chart', async () => {
  const home = openHome()
  await home.win({ mode: 'guess-number', level: 'custom', range: { min: 1, max: 2 } })
  expect((await statisticsOf(home)).games[0]).toMatchObject({ won: 1, skill: [] })
})

test('today’s daily is withheld from a player until they have finished it', async () => {
  const home = openHome()
  const DAILY = { mode: 'hangman', daily: true }
  const { id, secret } = await home.win(DAILY, { misses: 1 })
  await home.ask.changeSettings({ playerId: await home.addPlayer('Bo') })
  const statistics = await statisticsOf(home)
  expect(statistics.recent).toMatchObject([{ withheld: true, reviewable: false }])
  expect(JSON.stringify(statistics)).not.toContain(secret)
  expect((await home.refused.review(id)).code).toBe('no-review')
  expect((await home.refused.retryMove(id, 0, 'e')).code).toBe('no-review')
  await home.win(DAILY)
  expect((await statisticsOf(home)).recent).toMatchObject([{ secret, reviewable: true }])
  expect((await home.ask.review(id)).steps).toHaveLength(2)
})

test('a round opens in review once it is over, and still after a restart', async () => {
  const home = openHome()
  const { id } = await home.ask.startRound({ mode: 'guess-number', secret: 1 })
  await home.play(2)
  expect((await home.refused.review(id)).code).toBe('no-review')
  expect((await home.refused.retryMove(id, 0, '50')).code).toBe('no-review')
  await home.play(1)
  await home.ask.startRound(BABY)
  await home.restart()
  expect((await home.ask.review(id)).steps).toMatchObject([
    { guess: 2, mistake: true },
    { guess: 1, skill: 100 },
  ])
  expect((await home.ask.retryMove(id, 0, '50')).skill).toBe(100)
  expect((await home.refused.retryMove(id, 2, '50')).code).toBe('no-step')
})

test.each([
  [{ word: 'ice cream' }, ['z', 'e', 'icecream']],
  [{ word: 'café' }, ['z', 'e', 'cake', 'cafe']],
  [{ evil: true }, ['z', 'e', { type: 'give-up' }]],
])('the review of hangman %j has a step for each guess', async (setup, moves) => {
  const home = openHome()
  await home.ask.startRound({ mode: 'hangman', ...setup })
  const { id, history } = await home.play(...moves)
  const { steps } = await home.ask.review(id)
  expect(steps.map(({ hit }) => hit)).toEqual(history.map(({ found }) => found > 0))
})

test('a letter can be tried again, unless it had been guessed by then', async () => {
  const home = openHome()
  await home.ask.startRound({ mode: 'hangman', word: 'planet' })
  const { id } = await home.play('z', 'q', 'planet')
  expect(await home.ask.retryMove(id, 1, 'E')).toMatchObject({ guess: 'e', hit: true })
  expect((await home.refused.retryMove(id, 1, 'z')).code).toBe('repeat')
})

test('a word in a language with no dictionary gets a note instead of marks', async () => {
  const home = openHome()
  const { id } = await home.win({ mode: 'hangman', word: 'γάτα' })
  expect(await home.ask.review(id)).toMatchObject({ graded: false, notes: [expect.any(String)] })
  expect((await statisticsOf(home)).games[1]).toMatchObject({ won: 1, skill: [] })
})

test('each language’s daily is withheld by itself, from every call', async () => {
  const home = openHome()
  const DAILY = { mode: 'hangman', daily: true }
  const { id, secret, daily } = await home.win({ ...DAILY, language: 'es' }, { misses: 2 })
  await home.ask.changeSettings({ playerId: await home.addPlayer('Bo'), wordsLanguage: 'es' })
  expect((await home.ask.training()).due).toBe(0)
  await home.win(DAILY)
  expect((await statisticsOf(home)).recent).toMatchObject([{ withheld: true }])
  expect((await home.refused.review(id)).code).toBe('no-review')
  expect((await home.refused.retryMove(id, 0, 'e')).code).toBe('no-review')
  expect((await home.refused.pastDaily('hangman', daily)).code).toBe('daily-not-done')

  await home.ask.startRound({ ...DAILY, language: 'es' })
  await home.refused.challengeCode()
  await home.pass(24 * 3_600_000)
  expect((await statisticsOf(home)).recent).toMatchObject([{ withheld: true }])
  await home.finish()
  expect((await statisticsOf(home)).recent).toMatchObject([{ secret, reviewable: true }])
  expect((await home.ask.pastDaily('hangman', daily)).secret).toBe(secret)
})

test('a daily from a computer whose date is ahead is withheld', async () => {
  const home = openHome()
  await home.win({ mode: 'guess-number', daily: true })
  await home.ask.changeSettings({ playerId: await home.addPlayer('Bo') })
  home.now = new Date(home.now.getTime() - 24 * 3_600_000)
  expect((await statisticsOf(home)).recent).toMatchObject([{ withheld: true }])
})

test('only a proven strategy is called perfect, and a safe is listed with its level', async () => {
  const home = openHome()
  for (const setup of [
    { mode: 'crack-safe', level: 'classic' },
    { mode: 'crack-safe', level: 'large' },
    { mode: 'five-letters' },
  ]) {
    await home.ask.startRound(setup)
    await home.play(home.secret())
  }
  const { games, recent } = await statisticsOf(home)
  expect(games.flatMap(({ spreads }) => spreads.map(({ rival }) => rival))).toEqual([
    'perfect',
    'computer',
    'computer',
  ])
  expect(recent.map(({ level }) => level)).toEqual([undefined, 'large', 'classic'])
})

test('one good guess and giving up is praised neither as the top nor as progress', async () => {
  const home = openHome()
  const setup = { mode: 'guess-number', level: 'intermediate' }
  const open = async (rounds, guess) => {
    for (let round = 0; round < rounds; round++) {
      await home.ask.startRound(setup)
      if ((await home.play(guess)).status === 'playing') await home.play({ type: 'give-up' })
    }
    return (await statisticsOf(home)).games[0].improvement
  }
  expect(await open(10, 50)).not.toMatch(/hardly play better/)
  await open(15, 1)
  expect(await open(15, 50)).not.toMatch(/\d/)
})
