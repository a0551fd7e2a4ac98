import { expect, test } from 'vitest'
import { SAFE_LEVELS } from '#contract/safe'
import { openHome } from '../../../testing/home'
import { after, played, refused } from '../../../testing/rounds'
import { pick, seededRandom } from '../../core/random'
import { challengeOf, viewOf } from '../../core/round'
import { combinationsOf, fitsRow, pegsFor } from '../../safe/testing/players'

const mode = 'think-safe'
const pegs = (exact, near) => ({ type: 'pegs', exact, near })
const truthAbout = (secret, round) => ({ type: 'pegs', ...pegsFor(viewOf(round).question, secret) })

async function answerTruly(level, secret) {
  let round = await played({ mode, level })
  while (viewOf(round).status === 'playing') round = await after(round, truthAbout(secret, round))
  return round
}

test('through the game itself, the small safe takes 206 tries in all', async () => {
  const views = []
  for (const secret of combinationsOf('small'))
    views.push(viewOf(await answerTruly('small', secret)))
  expect(views.map(({ secret }) => secret)).toEqual(combinationsOf('small'))
  expect(views.reduce((sum, { guesses }) => sum + guesses, 0)).toBe(206)
})

test.each(SAFE_LEVELS)(
  'on %s it finds the secret, which a friend can then be set',
  async (level) => {
    const secret = pick(combinationsOf(level), seededRandom(7))
    expect(challengeOf(await answerTruly(level, secret))).toEqual({
      mode: 'crack-safe',
      level,
      secret,
    })
  },
)

test.each([pegs(3, 1), pegs(2, 3), pegs(5, 0)])('%j is true of no try at all', async (move) => {
  expect((await refused(await played({ mode, level: 'classic' }), move)).code).toBe('impossible')
})

test('any answer is caught exactly when no combination agrees with them all', async () => {
  const all = combinationsOf('small')
  const answers = [
    [0, 0],
    [0, 1],
    [0, 2],
    [0, 3],
    [1, 0],
    [1, 1],
    [1, 2],
    [2, 0],
    [3, 0],
  ]
  async function visit(round) {
    for (const [exact, near] of answers) {
      const next = await after(round, pegs(exact, near))
      const { history, status, fits } = viewOf(next)
      const fitting = all.filter((text) => history.every((row) => fitsRow(text, row)))
      expect([status === 'lost', fits]).toEqual([fitting.length === 0, fitting.length])
      expect(viewOf(await after(next, { type: 'undo' }))).toEqual(viewOf(round))
      if (status === 'playing') await visit(next)
    }
  }
  const start = await played({ mode, level: 'small' })
  await visit(start)
  expect((await refused(start, { type: 'undo' })).code).toBe('nothing-to-undo')
})

test('told the combination, it points to the row that was marked wrongly', async () => {
  const home = openHome()
  let view = await home.ask.startRound({ mode, level: 'classic' })
  while (view.status === 'playing') {
    const truth = pegsFor(view.question, '3425')
    view = await home.ask.play(view.guesses === 1 ? pegs(0, 2) : { type: 'pegs', ...truth })
  }
  expect(view.status).toBe('lost')
  expect((await home.refused.tellWord('34')).code).toBe('unfinished')
  expect(await home.ask.tellWord('3425')).toMatchObject({
    rows: [1],
    mismatches: [
      'Row 2 should have been 2 in place, 0 misplaced. You said 0 in place, 2 misplaced.',
    ],
  })
})
