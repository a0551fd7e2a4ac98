import fc from 'fast-check'
import * as v from 'valibot'
import { describe, expect, test } from 'vitest'
import { seededRandom } from '../../engine/core/random'
import { isOver, recordSchema, replay, summaryOf, viewOf } from '../../engine/core/round'
import { leaderboardFor, LEADERBOARDS, MODE_NAMES } from '../../engine/games'
import { openHome } from '../../testing/home'
import { valueOf } from '../../testing/results'
import { refused, tryDeal, tryMove } from '../../testing/rounds'

const SAMPLE_FILES = import.meta.glob('../../engine/games/*/testing/samples.ts')

/**
 * For each game: its setups, moves that suit it, two puzzles that differ only in the secret, and
 * setups whose secret could not turn up by chance. `hidden` is empty where the player keeps it.
 */
const SAMPLES = Object.fromEntries(
  await Promise.all(
    MODE_NAMES.map(async (mode) => [
      mode,
      (await SAMPLE_FILES[`../../engine/games/${mode}/testing/samples.ts`]()).default,
    ]),
  ),
)

const OTHER_MOVES = [
  { type: 'undo' },
  { type: 'clue' },
  { type: 'give-up' },
  { type: 'guess', text: '?' },
  { type: 'guess', text: '5' },
  { type: 'answer', answer: 'higher' },
  { type: 'positions', positions: [0] },
]

function movesFor(mode, others = OTHER_MOVES) {
  const move = fc.oneof({ arbitrary: SAMPLES[mode].move, weight: 8 }, fc.constantFrom(...others))
  return fc.array(move, { minLength: 8, maxLength: 20 })
}

/** Runs a check on the round as it stands after each move of many random games. */
async function forEveryPosition(mode, check) {
  const moves = movesFor(mode, [...OTHER_MOVES, { type: 'hint' }])
  const property = fc.asyncProperty(
    SAMPLES[mode].setup,
    fc.nat(),
    moves,
    async (setup, seed, all) => {
      let round = valueOf(await tryDeal({ mode, ...setup }, { random: seededRandom(seed) }))
      await check(round)
      for (const move of all) {
        const next = await tryMove(round, move)
        if (next.ok) await check((round = next.value))
      }
    },
  )
  await fc.assert(property, { seed: 7, numRuns: 15 })
}

describe.each(MODE_NAMES)('%s', (mode) => {
  test('its record survives JSON and replays to the same state', () =>
    forEveryPosition(mode, (round) => {
      const record = v.parse(recordSchema, JSON.parse(JSON.stringify(round.record)))
      expect(record).toEqual(round.record)
      expect(replay(record).state).toEqual(round.state)
    }))

  test('a move leaves the round that it was given alone', () =>
    forEveryPosition(mode, async (round) => {
      const before = structuredClone([round.state, round.record])
      for (const move of OTHER_MOVES) await tryMove(round, move)
      expect([round.state, round.record]).toEqual(before)
    }))

  test('lives never go below zero, and only a win scores', () =>
    forEveryPosition(mode, (round) => {
      const view = viewOf(round)
      expect(view.lives ?? 0).toBeGreaterThanOrEqual(0)
      if (view.status !== 'won') expect(summaryOf(round).score).toBe(0)
    }))

  test.each(SAMPLES[mode].hidden)(
    'nothing that reaches the page holds the secret of %j',
    async (setup) => {
      const home = openHome()
      await home.ask.saveWordList({
        id: 'rare',
        name: 'Rare',
        language: 'en',
        words: [{ word: 'zymurgy' }],
      })
      const sent = [await home.ask.startRound({ mode, ...setup })]
      const secret = new RegExp(`\\b${home.secret()}\\b`, 'i')
      const quiet = OTHER_MOVES.filter(({ type }) => type !== 'give-up')
      const [moves] = fc.sample(movesFor(mode, quiet), { seed: 9, numRuns: 1 })
      for (const move of moves.slice(0, 5)) sent.push(await home.send('play', [move]))
      for (const call of ['pause', 'resume', 'currentRound', 'challengeCode', 'daily'])
        sent.push(await home.send(call, []))
      const { round, settings } = await home.ask.snapshot()
      sent.push(round, await home.ask.statistics(settings.playerId), home.events)

      expect(round.status).toBe('playing')
      expect(JSON.stringify(sent)).not.toMatch(secret)
      // The same search does find it once it is meant to be told.
      expect(JSON.stringify(await home.ask.play({ type: 'give-up' }))).toMatch(secret)
    },
  )

  test('a finished round refuses every move, but for those that its game allows', async () => {
    const codes = new Set()
    await forEveryPosition(mode, async (round) => {
      const moves = OTHER_MOVES.filter(({ type }) => !round.game.movesAfterEnd?.includes(type))
      for (const move of isOver(round) ? moves : []) codes.add((await refused(round, move)).code)
    })
    expect([...codes]).toEqual(['round-over'])
  })
})

test.each(MODE_NAMES.filter((mode) => SAMPLES[mode].twins))(
  '%s looks the same for any two secrets that fit the answers',
  async (mode) => {
    const quiet = OTHER_MOVES.filter(({ type }) => type !== 'give-up')
    const property = fc.asyncProperty(movesFor(mode, quiet), async (moves) => {
      const [one, other] = await Promise.all(
        SAMPLES[mode].twins.map(async (setup) => {
          let round = valueOf(await tryDeal({ mode, ...setup }))
          for (const move of moves) {
            const next = await tryMove(round, move)
            if (next.ok && !isOver(next.value)) round = next.value
          }
          return viewOf(round)
        }),
      )
      expect(one).toEqual(other)
    })
    await fc.assert(property, { seed: 8, numRuns: 30 })
  },
)

test('each leaderboard has an id of its own, and its setup plays for it', () => {
  expect(new Set(LEADERBOARDS.map(({ id }) => id)).size).toBe(LEADERBOARDS.length)
  expect(LEADERBOARDS.map(({ setup }) => leaderboardFor(setup))).toEqual(LEADERBOARDS)
})

test.each([
  { mode: 'guess-number', level: 'custom', range: { min: 1, max: 100 } },
  { mode: 'guess-number', secret: 5 },
  { mode: 'guess-number', daily: true },
  { mode: 'hangman', word: 'cat' },
  { mode: 'hangman', list: 'spelling' },
  { mode: 'hangman', daily: true },
  { mode: 'think-number' },
  { mode: 'think-word', length: 5 },
])('%j is unranked', (setup) => {
  expect(leaderboardFor(setup)).toBeUndefined()
})
