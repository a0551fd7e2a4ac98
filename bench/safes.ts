// Both safe games at every level, in the window, against a player who tries whatever still fits.
import { SAFE_LEVELS, type SafeLevel } from '#contract/safe'
import type { Running } from '../e2e/support/launch'
import { button, openRound } from '../e2e/support/moves'
import { pick, seededRandom } from '../src/main/engine/core/random'
import { SPREADS } from '../src/main/engine/safe/levels'
import { combinationsOf, PLAYERS } from '../src/main/engine/safe/testing/players'
import { median, percentile, printTable } from './support/figures'
import { peggingKeys } from './support/keys'
import {
  heldMemory,
  inScratchFolder,
  inWindow,
  memoryAtNumbers,
  playAgain,
  timeReview,
  timeToPaint,
} from './support/player'

const ROUNDS = 30
const BOARD = 'section[aria-label=Board] ol'

interface Samples {
  tries: number[]
  replies: number[]
  hints: number[]
  reviews: number[]
  exact: boolean[]
  memory: number[]
}

async function enter(game: Running, keys: string): Promise<number> {
  await game.page.keyboard.type(keys, { delay: 30 })
  return timeToPaint(game, BOARD, () => game.page.keyboard.press('Enter'))
}

async function crack(
  game: Running,
  level: SafeLevel,
  seed: number,
  samples: Samples,
): Promise<void> {
  const random = seededRandom(seed)
  const all = combinationsOf(level)
  let round = await game.call('currentRound')
  while (round.status === 'playing') {
    if (round.guesses === seed % 4) {
      const hint = (): Promise<void> => button(game.page, /^Hint/).click()
      samples.hints.push(await timeToPaint(game, '.says p', hint))
    }
    samples.tries.push(await enter(game, PLAYERS.careful(all, round.history, random)))
    round = await game.call('currentRound')
  }
  samples.reviews.push(await timeReview(game))
  const { steps } = await game.call('review', round.id)
  samples.exact.push(...steps.map(({ estimated }) => !estimated))
}

async function think(
  game: Running,
  level: SafeLevel,
  seed: number,
  samples: Samples,
): Promise<void> {
  const secret = pick(combinationsOf(level), seededRandom(seed))
  let round = await game.call('currentRound')
  while (round.status === 'playing') {
    samples.replies.push(await enter(game, peggingKeys(round, secret)))
    round = await game.call('currentRound')
  }
}

function strategyRow(level: SafeLevel): string[] {
  const spread = SPREADS[level]
  const total = spread.reduce((sum, secrets, tries) => sum + secrets * tries, 0)
  const average = total / combinationsOf(level).length
  return [level, String(total), average.toFixed(3), String(spread.length - 1)]
}

async function measure(game: Running, level: SafeLevel): Promise<string[]> {
  const before = await memoryAtNumbers(game, ROUNDS)
  const samples: Samples = { tries: [], replies: [], hints: [], reviews: [], exact: [], memory: [] }
  for (const [mode, playOne] of [
    ['crack-safe', crack],
    ['think-safe', think],
  ] as const) {
    await openRound(game, { mode, level })
    for (let seed = 0; seed < ROUNDS; seed++) {
      await playOne(game, level, seed, samples)
      samples.memory.push(await heldMemory(game))
      await playAgain(game)
    }
  }
  const times = (all: number[]): string =>
    `${median(all).toFixed(0)} / ${percentile(all, 0.99).toFixed(0)} ms`
  const { tries, replies, hints, reviews, exact, memory } = samples
  return [
    level,
    ...[tries, replies, hints, reviews].map(times),
    `${((100 * exact.filter(Boolean).length) / exact.length).toFixed(0)}%`,
    `${(median(memory) - before).toFixed(0)} / ${(Math.max(...memory) - before).toFixed(0)} MiB`,
  ]
}

printTable([
  ['Level', 'Total over every secret', 'Average', 'Most'],
  ...SAFE_LEVELS.map(strategyRow),
])
console.log('\nTimes are the median and the 99th percentile, and memory the median and the most.')
const rows = []
for (const level of SAFE_LEVELS)
  rows.push(await inScratchFolder((folder) => inWindow(folder, (game) => measure(game, level))))
printTable([
  [
    'Level',
    'A try (50 ms)',
    'The computer’s try (50 ms)',
    'A hint',
    'A review (300 ms)',
    'Exact marks',
    'Added memory (40 MB)',
  ],
  ...rows,
])
