import { describe, expect, test } from 'vitest'
import { openHome } from '../../../testing/home'
import { inEnglish, valueOf } from '../../../testing/results'
import { after, played, tryDeal } from '../../../testing/rounds'
import { guessesNeeded, LIE_LIMIT, parWithLie } from '../../numbers/solver/one-lie'
import { seededRandom } from '../../core/random'
import { viewOf } from '../../core/round'

const LIE = { mode: 'guess-number', oneLie: true }
const reviewOf = async ({ game, state }) => inEnglish(await game.coach.review(state))

async function followHints(setup) {
  let round = await played(setup)
  while (viewOf(round).status === 'playing') {
    expect(viewOf(round)).not.toHaveProperty('lieAt')
    round = await after(round, { type: 'hint' })
    round = await after(round, viewOf(round).suggestion)
  }
  return round
}

test('par is what the exact search needs, at every size', () => {
  const memo = new Map()
  for (let max = 1; max <= LIE_LIMIT; max++) {
    expect(parWithLie(max)).toBe(guessesNeeded([{ min: 1, max, lies: 0 }], memo))
  }
})

test.each([
  ['baby', 10, 6],
  ['classic', 31, 8],
  ['intermediate', 100, 10],
  ['advanced', 1000, 14],
])(
  'on %s the hints meet par with full skill, and the end shows the lie',
  async (level, max, par) => {
    const random = seededRandom(max)
    for (let game = 0; game < 12; game++) {
      const secret = 1 + random(max)
      const round = await followHints({ ...LIE, level, secret, lieAfter: game % 6 })
      const view = viewOf(round)
      const lies = view.history.flatMap(({ guess, answer }, at) =>
        answer === (guess < secret ? 'lower' : 'higher') ? at : [],
      )
      expect(lies).toEqual(view.lieAt === undefined ? [] : [view.lieAt])
      expect(view.par).toBe(par)
      expect(view.guesses).toBeLessThanOrEqual(par)
      const { skill, steps } = await reviewOf(round)
      expect(skill).toBe(100)
      expect(steps.findIndex((step) => step.lie.told)).toBe(view.lieAt ?? -1)
    }
  },
)

describe('with 80 as the secret and the lie due at once', () => {
  const setup = { ...LIE, secret: 80, lieAfter: 0 }

  test('the board is that of a true answer about another secret', async () => {
    const honest = await played({ ...LIE, secret: 20, lieAfter: 5 }, 50)
    expect(viewOf(await played(setup, 50))).toEqual(viewOf(honest))
    expect(viewOf(honest).fitting).toEqual([
      { min: 1, max: 49, lies: 0 },
      { min: 51, max: 100, lies: 1 },
    ])
  })

  test('the lie waits until it can be believed, and a guess may be repeated', async () => {
    const { history, fits } = viewOf(await played(setup, 1, 50, 50, 50))
    expect(history.map(({ answer }) => answer)).toEqual(['higher', 'lower', 'higher', 'higher'])
    expect(fits).toBe(50)
  })

  test('the review marks wasted guesses, each in a sentence of its own', async () => {
    const { steps } = await reviewOf(await played(setup, 2, 50, 50, 50, 50, 50, 20, 80))
    expect(steps[0]).toMatchObject({ mistake: true, nearEdge: true })
    for (const step of steps.slice(4, 7)) expect(step).toMatchObject({ skill: 0, ruledOut: true })
    expect(new Set(steps.map(({ advice }) => advice)).size).toBe(steps.length)
  })
})

test('a lie is refused with hardcore or too many numbers, and left out of a daily', async () => {
  expect((await tryDeal({ ...LIE, hardcore: true })).error.code).toBe('no-hardcore')
  expect((await tryDeal({ ...LIE, level: 'nostradamus' })).error.code).toBe('too-wide')
  expect(viewOf(valueOf(await tryDeal({ ...LIE, daily: true }))).oneLie).toBe(false)
})

test('it has a board and a chart, and its code lies at the same place elsewhere', async () => {
  const [home, friend] = [openHome(), openHome({ seed: 2 })]
  await home.ask.changeSettings({ guessLie: true, hardcore: true })
  const started = await home.ask.startGame('guess-number')
  expect(started.setup).not.toHaveProperty('lieAfter')
  const guesses = [50, 25, 75, 12, 37, 62, 87].filter((guess) => guess !== home.secret())
  await home.play(...guesses)
  await home.restart()
  const won = await home.finish()
  expect(won.lieAt).toBeDefined()
  expect((await home.ask.leaderboard(LIE)).entries).toHaveLength(1)
  expect((await home.ask.leaderboard({ mode: 'guess-number' })).entries).toHaveLength(0)
  expect(JSON.stringify(await home.ask.statistics(won.playerId))).toContain('one lie allowed')

  await friend.ask.startChallenge(await home.ask.challengeCode())
  expect((await friend.play(...guesses, won.secret)).history).toEqual(won.history)
})
