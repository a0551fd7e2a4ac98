import path from 'node:path'
import { PROJECT, type Running } from '../e2e/support/launch'
import { button, goToMenu } from '../e2e/support/moves'
import { coldStart } from './support/cold-start'
import { compared, median, printTable } from './support/figures'
import { inScratchFolder, inWindow, timeMoves, timeToPaint } from './support/player'

const ROUNDS = 100_000
const PAIRS = 11

/** Really plays them, through the bridge: mostly numbers, and every fiftieth one hangman. */
async function fill({ page, call }: Running): Promise<void> {
  await page.evaluate(async (rounds) => {
    const { startRound, play } = window.guesswork
    for (let played = 0; played < rounds; played++) {
      const level = played % 10 === 1 ? 'intermediate' : 'baby'
      let round = (
        await startRound(played % 50 === 0 ? { mode: 'hangman' } : { mode: 'guess-number', level })
      ).value
      while (round.status === 'playing') {
        const text = round.possible
          ? String(Math.floor((round.possible.min + round.possible.max) / 2))
          : 'eaoirtnslcudpmhgbfywkvxzjq'[round.guesses]
        round = (await play({ type: 'guess', text })).value
      }
    }
  }, ROUNDS)
  const { games } = await call('statistics', 'first')
  const played = games.reduce((sum, game) => sum + game.played, 0)
  if (played !== ROUNDS) throw new Error(`${played} rounds were counted.`)
}

async function openStatistics(game: Running): Promise<number> {
  await goToMenu(game.page)
  return timeToPaint(game, 'dl', () => button(game.page, 'Statistics').press('Enter'))
}

await inScratchFolder(async (folder) => {
  const [big, small] = ['big', 'new'].map((name) => ({
    folder: path.join(folder, name),
    launches: [],
    moves: [],
  }))
  await inWindow(big.folder, fill)
  await coldStart(PROJECT, small.folder)

  for (let pair = 0; pair < PAIRS; pair++) {
    for (const profile of [small, big])
      profile.launches.push((await coldStart(PROJECT, profile.folder)).ms)
  }
  const opening = []
  while (opening.length < 5) opening.push(await inWindow(big.folder, openStatistics))
  for (const setup of [{ mode: 'guess-number' }, { mode: 'hangman' }]) {
    for (const profile of [small, big]) {
      profile.moves.push(...(await inWindow(profile.folder, (game) => timeMoves(game, setup, 120))))
    }
  }
  printTable([
    ['Years of play', '100,000 rounds', 'New profile', 'Ratio', 'Target'],
    compared('Launch', median(big.launches), median(small.launches), 'ms', 1.1),
    compared('Key to painted answer', median(big.moves), median(small.moves), 'ms', 1.1),
    ['Statistics opens, slowest of 5', `${Math.max(...opening).toFixed(0)} ms`, '', '', '200 ms'],
  ])
})
