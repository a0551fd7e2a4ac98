import { expect, test } from 'vitest'
import { openHome } from '../../testing/home'
import { pictureAt } from '../play/pictures'

test.each([
  { mode: 'guess-number', level: 'advanced', hardcore: true },
  { mode: 'hangman', difficulty: 'easy' },
  { mode: 'hangman', evil: true },
  { mode: 'hangman', daily: true },
])('a finished round of %j gives a friend the same puzzle, unranked', async (setup) => {
  const [mine, theirs] = [openHome({ seed: 1 }), openHome({ seed: 2 })]
  const { subtitle, maxLives, clue } = await mine.ask.startRound(setup)
  expect((await mine.refused.challengeCode()).code).toBe('no-puzzle')
  await mine.play({ type: 'give-up' })
  const view = await theirs.ask.startChallenge(await mine.ask.challengeCode())
  expect([theirs.secret(), view.clue]).toEqual([mine.secret(), clue])
  expect(view).toMatchObject({ subtitle, maxLives, ranked: false })
})

test.each([
  [{ mode: 'hangman', word: 'Ёлка' }, 'Ёлка'],
  [{ mode: 'hangman', word: 'hammer' }, 'hammer'],
  [{ mode: 'guess-number', level: 'advanced', secret: '1,000' }, 1000],
])('%j becomes a code, and Play again works after it', async (setup, secret) => {
  const home = openHome()
  const code = await home.ask.challengeCode(setup)
  expect(await home.ask.currentRound()).toBeNull()
  await home.ask.startChallenge(code)
  const view = await home.play(secret)
  expect([view.status, view.secret]).toEqual(['won', secret])
  expect((await home.ask.startRound(view.setup)).byFriend).toBe(false)
})

test('a puzzle that could not be played gets no code', async () => {
  const { refused } = openHome()
  expect((await refused.challengeCode({ mode: 'hangman' })).code).toBe('no-secret')
  expect((await refused.challengeCode({ mode: 'guess-number', secret: 101 })).code).toBe(
    'out-of-range',
  )
})

test.each([{ pictures: true }, { beginner: true }, { pictures: true, list: 'own' }])(
  'a code from a round of %j shows the same picture',
  async (setup) => {
    const [mine, theirs] = [openHome({ seed: 1 }), openHome({ seed: 2 })]
    const words = [{ word: 'Tiddles', picture: 'cat-face' }]
    await mine.ask.saveWordList({ id: 'own', name: 'Pets', language: 'en', words })
    const { picture } = await mine.ask.startRound({ mode: 'hangman', ...setup })
    const drawing = await pictureAt(mine.world, picture)
    await mine.play({ type: 'give-up' })
    const view = await theirs.ask.startChallenge(await mine.ask.challengeCode())
    expect(drawing).toContain('<svg')
    expect(await pictureAt(theirs.world, view.picture)).toBe(drawing)
  },
)

test('a name has its capital, also in a code that was made without', async () => {
  const home = openHome()
  await home.ask.startChallenge(await home.ask.challengeCode({ mode: 'hangman', word: 'jupiter' }))
  expect(await home.play('jupiter')).toMatchObject({ secret: 'Jupiter', subtitle: 'Space' })
})
