// Both games of five letters in the window, in each language. The player forgets which letters are
// absent, and so plays long rounds. Name languages to run only those.
import type { Running } from '../e2e/support/launch'
import { openRound } from '../e2e/support/moves'
import { fiveLettersFromDisk } from '../scripts/dictionaries/five-letters/from-disk'
import { RECIPE_LANGUAGES } from '../scripts/dictionaries/recipe'
import { pick, seededRandom, type Random } from '../src/main/engine/core/random'
import { PLAYERS } from '../src/main/engine/five/testing/players'
import { median, percentile, printTable } from './support/figures'
import { markingKeys } from './support/keys'
import {
  heldMemory,
  inScratchFolder,
  inWindow,
  memoryAtNumbers,
  playAgain,
  timeReview,
  timeToPaint,
} from './support/player'

const ROUNDS = 20

async function enter(game: Running, keys: string): Promise<number> {
  await game.page.keyboard.type(keys, { delay: 30 })
  return timeToPaint(game, 'header', () => game.page.keyboard.press('Enter'))
}

async function guess(game: Running, secrets: readonly string[], random: Random): Promise<number[]> {
  const times = []
  let round = await game.call('currentRound')
  while (round.status === 'playing') {
    const untried = secrets.filter((word) => round.history.every((row) => row.guess !== word))
    times.push(await enter(game, pick(PLAYERS.forgetsAbsent(untried, round.history), random)))
    round = await game.call('currentRound')
  }
  return times
}

async function think(game: Running, word: string): Promise<number[]> {
  const times = []
  let round = await game.call('currentRound')
  while (round.status === 'playing') {
    times.push(await enter(game, markingKeys(round, word)))
    round = await game.call('currentRound')
  }
  return times
}

async function measure(game: Running, language: string): Promise<string[]> {
  const { secrets, words } = await fiveLettersFromDisk(language)
  const before = await memoryAtNumbers(game, ROUNDS)
  const random = seededRandom(1)
  const [tries, replies, reviews, memory]: number[][] = [[], [], [], []]
  await openRound(game, { mode: 'five-letters', language })
  for (let round = 0; round < ROUNDS; round++) {
    tries.push(...(await guess(game, secrets, random)))
    reviews.push(await timeReview(game))
    memory.push((await heldMemory(game)) - before)
    await playAgain(game)
  }
  await openRound(game, { mode: 'think-five', language })
  for (let round = 0; round < ROUNDS; round++) {
    replies.push(...(await think(game, pick(round % 2 ? secrets : words, random))))
    memory.push((await heldMemory(game)) - before)
    await playAgain(game)
  }
  const times = (all: number[]): string =>
    `${median(all).toFixed(0)} / ${percentile(all, 0.99).toFixed(0)} ms`
  const added = `${median(memory).toFixed(0)} / ${Math.max(...memory).toFixed(0)} MiB`
  return [language, ...[tries, replies, reviews].map(times), added]
}

const rows = []
for (const language of process.argv.length > 2 ? process.argv.slice(2) : RECIPE_LANGUAGES)
  rows.push(await inScratchFolder((folder) => inWindow(folder, (game) => measure(game, language))))
console.log('Times are the median and the 99th percentile, and memory the median and the most.')
printTable([
  [
    'Language',
    'A try (33 ms)',
    'The computer’s try (100 ms)',
    'A review (300 ms)',
    'Added memory (60 MB)',
  ],
  ...rows,
])
