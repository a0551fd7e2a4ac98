import { expect, test } from 'vitest'
import { SAFE_LEVELS, SAFES } from '#contract/safe'
import { barredIn } from '../../../languages/barred'
import { refusalOf, valueOf } from '../../../testing/results'
import { after, played, refused, tryDeal } from '../../../testing/rounds'
import { decodeChallenge, encodeChallenge } from '../../core/challenge/code'
import { seededRandom } from '../../core/random'
import { challengeOf, summaryOf, viewOf } from '../../core/round'
import { SPREADS } from '../../safe/levels'
import { combinationsOf } from '../../safe/testing/players'
import { leaderboardFor } from '..'
import { evenScore, teamPoints } from './score'

const mode = 'crack-safe'
const CLASSIC = { mode, level: 'classic', secret: '1123' }
const puzzleOf = async (setup, context) =>
  valueOf(await tryDeal({ mode, ...setup }, context)).record.puzzle

test('each try gets its two counts, and the right one opens the safe', async () => {
  const round = await played(CLASSIC, '1211', '4456', '1123')
  expect(viewOf(round)).toMatchObject({ status: 'won', secret: '1123', guesses: 3 })
  expect(viewOf(round).history).toEqual([
    { guess: '1211', exact: 1, near: 2 },
    { guess: '4456', exact: 0, near: 0 },
    { guess: '1123', exact: 4, near: 0 },
  ])
  expect(summaryOf(round)).toMatchObject({ score: 167, helped: false, trail: '🔒🔒🔓' })
})

test.each([
  ['1 2 1 1', 'repeat'],
  ['121', 'unfinished'],
  ['1217', 'not-a-symbol'],
  [{ type: 'cross', symbol: '7' }, 'wrong-move'],
  [{ type: 'cross', symbol: '' }, 'wrong-move'],
])('%j is refused as %s', async (move, code) => {
  expect((await refused(await played(CLASSIC, '1211'), move)).code).toBe(code)
})

test.each(SAFE_LEVELS)(
  '%s is lost when the tries run out, and can be won on the last',
  async (level) => {
    const [secret, ...others] = combinationsOf(level)
    const { tries } = SAFES[level]
    const round = await played({ mode, level, secret }, ...others.slice(0, tries - 1))
    expect(viewOf(round).secret).toBeUndefined()
    expect(viewOf(await after(round, secret)).status).toBe('won')
    expect(viewOf(await after(round, others[tries]))).toMatchObject({ status: 'lost', secret })
  },
)

test('crossing out is a note that costs nothing and can be taken back', async () => {
  const cross = (symbol) => ({ type: 'cross', symbol })
  const round = await played(CLASSIC, cross('1'), cross('4'), cross('1'), '4444')
  expect(viewOf(round)).toMatchObject({ crossed: '4', guesses: 1 })
  expect(summaryOf(round).helped).toBe(false)
})

test('the helper counts what fits, a hint lasts for one try, and both are help', async () => {
  const helped = await played({ ...CLASSIC, helper: true })
  expect(viewOf(helped).fits).toBe(1296)
  const hinted = await after(helped, '4456', { type: 'hint' })
  expect(viewOf(hinted)).toMatchObject({ fits: 81, suggestion: expect.stringMatching(/^\d{4}$/) })
  expect(viewOf(await after(hinted, '3333')).suggestion).toBeUndefined()
  expect(viewOf(await played(CLASSIC, '4456')).fits).toBeUndefined()
  for (const round of [helped, await played(CLASSIC, { type: 'hint' })])
    expect(summaryOf(round).helped).toBe(true)
})

test.each([
  { helper: true },
  { byPlace: true },
  { beginner: true },
  { secret: '111' },
  { daily: true },
])('%j is unranked', (setup) => {
  expect(leaderboardFor({ mode, level: 'small' }).id).toBe('crack-safe/small')
  expect(leaderboardFor({ mode, level: 'small', ...setup })).toBeUndefined()
})

test('the clock and the daily allow no aids', async () => {
  for (const contest of [{ clock: true }, { daily: true }]) {
    const setup = { level: 'small', helper: true, byPlace: true, ...contest }
    expect(await puzzleOf(setup)).toMatchObject({ helper: false, byPlace: false })
  }
})

test('a beginner is told about each place until they have opened ten safes', async () => {
  const setup = { mode, level: 'small', beginner: true, secret: '342' }
  const firstRow = async (wins) =>
    viewOf(await after(valueOf(await tryDeal(setup, { wins: () => wins })), '324')).history[0]
  expect((await firstRow(9)).marks).toEqual(['here', 'elsewhere', 'elsewhere'])
  expect(await firstRow(10)).toEqual({ guess: '324', exact: 1, near: 2 })
  expect(refusalOf(await tryDeal({ ...CLASSIC, byPlace: true })).code).toBe('no-marks')
})

test('every combination of the small safe is dealt, and digits never repeat', async () => {
  const random = seededRandom(1)
  const dealt = (level, length) =>
    Promise.all(Array.from({ length }, async () => (await puzzleOf({ level }, { random })).secret))
  expect(new Set(await dealt('small', 600)).size).toBe(64)
  expect((await dealt('digits', 100)).filter((secret) => new Set(secret).size < 4)).toEqual([])
})

test('each day’s safe is frozen', async () => {
  const secrets = await Promise.all(
    [20_819, 20_820, 20_821].map(async (day) => (await puzzleOf({ daily: true }, { day })).secret),
  )
  expect(secrets).toMatchInlineSnapshot(`
    [
      "5635",
      "5546",
      "4134",
    ]
  `)
})

test('codes are frozen, and give back the same safe', async () => {
  const setups = [
    { level: 'small', secret: '111', byPlace: true },
    { level: 'classic', secret: '6543' },
    { level: 'digits', secret: '0123' },
    { level: 'large', secret: '88888' },
  ].map((setup) => ({ mode, ...setup }))
  const codes = await Promise.all(
    setups.map(async (setup) =>
      valueOf(
        encodeChallenge(challengeOf(await played(setup, { type: 'give-up' })), barredIn('en')),
      ),
    ),
  )
  expect(codes.map((code) => valueOf(decodeChallenge(code)))).toEqual(setups)
  expect(codes).toMatchInlineSnapshot(`
    [
      "85PN-0W3D-TF",
      "8WH8-691D-FD",
      "8S47-E5F3-KM",
      "8NZT-3RD5-MW",
    ]
  `)
})

test('a team scores only for getting closer than any row before', async () => {
  const { state } = await played(CLASSIC, '1444', '1555', '2144', '3211', '1123')
  expect(teamPoints(state)).toEqual([15, 0, 5, 10, 50])
})

test.each(SAFE_LEVELS)('the computer’s play averages 100 even points on %s', (level) => {
  const spread = SPREADS[level]
  const points = spread.map(
    (secrets, tries) =>
      secrets && secrets * evenScore({ status: 'won', level, history: Array(tries) }),
  )
  expect(points.reduce((sum, each) => sum + each) / combinationsOf(level).length).toBeCloseTo(
    100,
    0,
  )
})
